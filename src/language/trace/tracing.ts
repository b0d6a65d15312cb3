import type { AnyNode, BlockStatement, ClassBody } from 'acorn';
import { assignmentIn } from '../assignments.ts';
import type { Extension, ReadFile } from '../compile.ts';
import { Stepping } from '../debug/stepping.ts';
import { isLoop, type Decorate } from '../instrument.ts';
import type { Rewriter } from '../rewriter.ts';
import { isPseudoFile, type Source } from '../source.ts';
import { isFunction, runsApart, walk } from '../tree.ts';
import guestCode from './guest-tracer.ts?guest';
import { hasParent, routineOf, type Routine } from './routines.ts';

/** The name by which the host reaches the tracer inside the sandbox. */
export const TRACER = '$$trace';
export const MOST_CALLS = 50_000;

const FRAME = '$$frame';
const CLOSING = `}catch($$error){${FRAME}.$$failed=true;throw $$error}finally{$$leave(${FRAME})}`;

export interface TracedRoutine extends Routine {
  /** In the learner's own file, where the debugger has steps. */
  readonly isOwn: boolean;
  readonly isPseudo: boolean;
}

function opening({ kind, parameters, isPseudo }: TracedRoutine, number: number): string {
  const values = `[${parameters.join()}]`;
  const self = kind === 'method' || kind === 'constructor' ? 'this' : 'void 0';
  return kind === 'method' || kind === 'function'
    ? `$$enter(${number},${self},${values})`
    : `$$construct(${number},${self},${values}${isPseudo ? '' : ',new.target'})`;
}

function wrapBody(body: BlockStatement, call: string, rewriter: Rewriter): void {
  const start = body.body.findLast((statement) => 'directive' in statement)?.end ?? body.start + 1;
  const inside = { start, end: body.end - 1 };
  const before = `;var ${FRAME}=${call};try{`;
  if (inside.start === inside.end) rewriter.wrap(inside, before + CLOSING, '');
  else rewriter.wrap(inside, before, CLOSING);
}

function lacksConstructor({ body }: ClassBody): boolean {
  return !body.some((member) => member.type === 'MethodDefinition' && member.kind === 'constructor');
}

/** Counts the debugger's steps, and reports the start and the end of each call, in every file. */
export class Tracing implements Extension {
  readonly stepping: Stepping;
  readonly prelude: string;
  readonly routines: TracedRoutine[] = [];
  /** The globals that are set outside any loop. One that changes all the time is no name for an object. */
  readonly variables = new Set(['IHM']);

  constructor(private readonly source: Source) {
    this.stepping = new Stepping(source);
    const install = `${guestCode}.install(${source.language === 'pseudo'}, ${MOST_CALLS})`;
    this.prelude = `${this.stepping.prelude} const ${TRACER} = ${install};`;
  }

  decorator(file: ReadFile): Decorate {
    const countSteps = this.stepping.decorator(file);
    const isOwn = file.file === undefined;
    const isPseudo = isOwn ? this.source.language === 'pseudo' : isPseudoFile(file.file);
    const isTraced = (ancestors: readonly AnyNode[]): boolean =>
      !!routineOf(file.ast, ancestors.slice(0, ancestors.findLastIndex(isFunction) + 1));
    this.noteVariables(file);

    return (node, ancestors, rewriter) => {
      const routine = routineOf(file.ast, ancestors);
      if (routine && isFunction(node)) {
        const traced = { ...routine, isOwn, isPseudo };
        wrapBody(node.body as BlockStatement, opening(traced, this.routines.push(traced) - 1), rewriter);
      } else if (node.type === 'ReturnStatement' && node.argument && isTraced(ancestors)) {
        rewriter.wrap(node.argument, ` ${FRAME}.$$result=(`, ')');
      } else if (node.type === 'CallExpression' && node.callee.type === 'Super' && isTraced(ancestors)) {
        rewriter.wrap(node, `$$bind(${FRAME},`, ')');
      } else if (node.type === 'ClassBody' && lacksConstructor(node) && !hasParent(ancestors.at(-2))) {
        const start = node.start + 1;
        rewriter.wrap({ start, end: start }, 'constructor(){$$made(this,new.target)}', '');
      }
      countSteps?.(node, ancestors, rewriter);
    };
  }

  private noteVariables({ ast }: ReadFile): void {
    walk(ast, (node) => {
      const target = assignmentIn(node)?.target;
      if (target?.type === 'Identifier' && !target.name.startsWith('$$')) this.variables.add(target.name);
      return !runsApart(node) && !isLoop(node);
    });
  }
}
