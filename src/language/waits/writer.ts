import type { AnyNode, CallExpression, ForOfStatement, VariableDeclaration } from 'acorn';
import { TWIN_MARK, WAITS } from '../../../sandbox/program.ts';
import { CodeWriter } from '../code-writer.ts';
import { countAtMost } from '../lines.ts';
import { COUNT_ONLY, isHandOver } from '../recursion/hand-over.ts';
import type { Waits } from './find-waits.ts';
import {
  boundNames,
  holds,
  isFunction,
  partsOf,
  withoutBrackets,
  withoutLabels,
  type AnyFunction,
} from '../tree.ts';

/** Where code is put: where it was, in a function's twin, or in the generator of a top-level statement. */
type Place = 'plain' | 'twin' | 'statement';

/** A twin holds a copy of the functions inside it, so each level doubles their text. */
const MOST_NESTED_TWINS = 4;
/** Holds a value that is used straight after it is computed, such as the object of a method call. */
const KEPT = '$$kept';

export interface WriterSetting {
  readonly text: string;
  readonly waits: Waits;
  /** Sorted offsets, among which is the start of each function of the text that has a twin. */
  readonly twinStarts: readonly number[];
  /** Functions declared in top-level blocks, which sloppy mode makes global too. */
  readonly blockFunctions: ReadonlySet<AnyNode>;
  /** How a stack trace names an offset of the text. */
  siteOf(offset: number): string;
}

/** Writes one script out of parts of another, and remembers where each came from. */
export class Writer extends CodeWriter {
  private twinDepth = 0;

  constructor(private readonly setting: WriterSetting) {
    super(setting.text);
  }

  write(node: AnyNode, place: Place = 'plain', parent?: AnyNode): void {
    if (place === 'plain' && !this.holdsTwin(node)) this.copy(node.start, node.end);
    else if (isFunction(node)) {
      this.writeFunction(node);
      if (place === 'statement' && this.setting.blockFunctions.has(node))
        this.add(`this.${node.id?.name}=${node.id?.name};`, node.start);
    } else if (node.type === 'ClassBody') this.writeParts(node, 'plain');
    else if (place === 'twin' && isHandOver(node)) this.add(COUNT_ONLY, node.start);
    else if (place !== 'plain' && node.type === 'CallExpression' && this.setting.waits.calls.has(node))
      this.writeCall(node, place);
    else if (place === 'statement' && node.type === 'VariableDeclaration' && node.kind === 'var')
      this.writeGlobalVariables(node, parent);
    else if (place !== 'plain' && this.waitsForList(node)) this.writeLoopOverList(node, place);
    else this.writeParts(node, place);
  }

  /** Writes a top-level statement, or an expression whose value the next script takes, as a generator. */
  writeOpened(node: AnyNode, isExpression: boolean): void {
    this.add(`${WAITS}.open(function*(){var ${KEPT};${isExpression ? 'return ' : ''}`, node.start);
    this.write(node, 'statement');
    this.add('},this);', node.end);
  }

  private holdsTwin({ start, end }: AnyNode): boolean {
    const { twinStarts } = this.setting;
    return countAtMost(twinStarts, end - 1) > countAtMost(twinStarts, start - 1);
  }

  /** Copies the text of a node between two offsets, and writes the parts that lie there. */
  private writeParts(node: AnyNode, place: Place, start = node.start, end = node.end): void {
    let copied = start;
    for (const part of partsOf(node).sort((a, b) => a.start - b.start)) {
      if (part.start < start || part.end > end) continue;
      this.copy(copied, part.start);
      this.write(part, place, node);
      copied = part.end;
    }
    this.copy(copied, end);
  }

  /** `f(a)` becomes `back(yield [site, this, f, [a]])`. It starts with a name, so it continues no earlier line. */
  private writeCall(node: CallExpression, place: Place): void {
    const bracket = this.openingBracketOf(node);
    const callee = withoutBrackets(node.callee);
    this.add(` ${WAITS}.back`, node.start);
    this.add(`(yield[${JSON.stringify(this.setting.siteOf(bracket))},`, bracket);
    if (callee.type === 'MemberExpression' && callee.object.type !== 'Super') {
      this.add(`${KEPT}=`, node.start);
      this.write(callee.object, place);
      this.add(`,${KEPT}`, node.start);
      this.writeParts(callee, place, callee.object.end);
    } else {
      this.add(callee.type === 'MemberExpression' ? 'this,' : 'void 0,', node.start);
      this.write(node.callee, place);
    }
    this.add(',[', bracket);
    this.writeParts(node, place, bracket + 1, node.end - 1);
    this.add(']])', bracket);
  }

  private openingBracketOf({ callee }: CallExpression): number {
    const gap = /(?:\/\*[^]*?\*\/|(?:\/\/|<!--|-->).*|[^(])*/y;
    gap.lastIndex = callee.end;
    gap.test(this.setting.text);
    return gap.lastIndex;
  }

  private waitsForList(node: AnyNode): boolean {
    const loop = withoutLabels(node);
    return loop.type === 'ForOfStatement' && holds(loop.right, (part) => this.setting.waits.calls.has(part));
  }

  /** QuickJS cannot compile a `yield` in the head of `for … of`, so the list is computed before the loop. */
  private writeLoopOverList(node: AnyNode, place: Place): void {
    const loop = withoutLabels(node) as ForOfStatement;
    const { left, right } = loop;
    const isLexical = left.type === 'VariableDeclaration' && left.kind !== 'var';
    const tooEarly = isLexical ? left.declarations.flatMap(({ id }) => boundNames(id)).join() : '';
    this.add(`{{${KEPT}=`, right.start);
    this.write(right, place);
    this.add(tooEarly ? `;let ${tooEarly}}` : '}', right.end);
    this.copy(node.start, loop.start);
    this.writeParts(loop, place, loop.start, right.start);
    this.add(` ${KEPT}`, right.type === 'CallExpression' ? this.openingBracketOf(right) : right.start);
    this.writeParts(loop, place, right.end);
    this.add('}', node.end);
  }

  /** The first script has declared them, so only the assignments are left. */
  private writeGlobalVariables(node: VariableDeclaration, parent: AnyNode | undefined): void {
    const isLoopVariable = parent !== undefined && 'left' in parent && parent.left === node;
    const isLoopStart = parent?.type === 'ForStatement' && parent.init === node;
    if (!isLoopVariable) this.add('0,', node.start);
    this.writeParts(node, 'statement', node.start + 'var'.length, node.declarations.at(-1)?.end);
    if (!isLoopVariable && !isLoopStart) this.add(';', node.end);
  }

  /** The function keeps its own body, for every ordinary call. Before that it gives its twin, when asked for it. */
  private writeFunction(node: AnyFunction): void {
    const number = this.setting.waits.functions.get(node);
    if (!number || this.twinDepth >= MOST_NESTED_TWINS) return this.writeParts(node, 'plain');
    const { body } = node;
    const isBlock = body.type === 'BlockStatement';
    const directives = isBlock ? body.body.filter((statement) => 'directive' in statement) : [];
    const start = isBlock ? (directives.at(-1)?.end ?? body.start + 1) : body.start;
    const writeBody = (place: Place): void => {
      if (isBlock) return this.writeParts(body, place, start, body.end - 1);
      // The engine would place a call that follows `return` at that word.
      this.add(`var ${KEPT}=(0,`, start);
      this.write(body, place);
      this.add(`);return ${KEPT}`, body.end);
    };
    const names = [...new Set(node.params.flatMap(boundNames))].join();
    const usesSuper = usesOwnSuper(body);
    const usesThis = usesSuper || holds(body, ({ type }) => type === 'ThisExpression');
    const parent = `${WAITS}.parent(k=>super[k],(k,v)=>{super[k]=v})`;

    this.twinDepth++;
    this.copy(node.start, start);
    this.add(`${isBlock ? ';' : '{'}if(${WAITS}.wanted===${number})return ${WAITS}.enter(`, start);
    this.add(`${usesSuper ? `{__proto__:${parent},*twin` : 'function*'}(${names}){var ${KEPT};`, start);
    writeBody('twin');
    this.add(`}${usesSuper ? '}.twin' : ''},${usesThis ? 'this' : 'void 0'},[${names}]);`, start);
    writeBody('plain');
    this.add(`/*${TWIN_MARK}${number}*/}`, node.end - 1);
    this.twinDepth--;
  }
}

function usesOwnSuper(node: AnyNode): boolean {
  if (isFunction(node) && node.type !== 'ArrowFunctionExpression') return false;
  return node.type === 'Super' || (node.type !== 'ClassBody' && partsOf(node).some(usesOwnSuper));
}
