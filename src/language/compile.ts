import type { Program as Ast } from 'acorn';
import { GUEST_SCRIPT, type Frame } from '../../sandbox/fault.ts';
import { isStackOverflow } from '../../sandbox/host-errors.ts';
import { callsThat } from '../../sandbox/library.ts';
import { LIMITS } from '../../sandbox/limits.ts';
import type { Program } from '../../sandbox/program.ts';
import { faultText } from './words/faults.ts';
import { phrase } from '../platform/i18n/message.ts';
import { LoopGuards } from './endless/guards.ts';
import { LoopProver } from './endless/loop-prover.ts';
import { instrument, type Decorate, type Instrumented, type Loop } from './instrument.ts';
import { readsKeyRepeat } from './key-repeats.ts';
import { Lines } from './lines.ts';
import { parseJavaScript } from './parse.ts';
import type { Problem } from './problem.ts';
import { Refusal } from './pseudo/refusal.ts';
import { PSEUDO_RUNTIME, translatePseudo } from './pseudo/translate.ts';
import { deepen } from './recursion/deepen.ts';
import { freeUsesOf, globalNames, redefines } from './scopes.ts';
import { isPseudoFile, type Source } from './source.ts';
import { explainSyntaxError } from './syntax-error.ts';

/** One file of a program, ready to run. */
export interface Unit extends Instrumented {
  /** The supporting file's name; the learner's own file has none. */
  readonly file?: string;
  /** What the author wrote. */
  readonly lines: Lines;
  /** That as JavaScript, with its tree. Offsets in a `Location` and in the tree count in this text. */
  readonly js: string;
  readonly ast: Ast;
  /** From an offset in `js` to one in what the author wrote. */
  originOf(offset: number): number;
}

export interface Location {
  readonly unit: Unit;
  readonly offset: number;
}

export type Place = Pick<Problem, 'line' | 'column' | 'file'>;

export function placeOf({ unit, offset }: Location): Place {
  return {
    ...unit.lines.positionOf(unit.originOf(offset)),
    ...(unit.file === undefined ? {} : { file: unit.file }),
  };
}

export function scriptName(unitIndex: number): string {
  return `file${unitIndex}`;
}

/** A program as the sandbox takes it, with the way back to what its author wrote. */
export class Compiled {
  readonly program: Program;

  /** The learner's own file comes last. */
  constructor(
    readonly units: readonly Unit[],
    guards: LoopGuards,
    prelude?: string,
    { map, withheld = [] }: Pick<Source, 'map' | 'withheld'> = {},
  ) {
    const scripts = units.map(({ code }, index) => ({ name: scriptName(index), code }));
    const ownNames = [...units.flatMap(({ ast }) => globalNames(ast)), ...withheld];
    const uses = (name: string): boolean =>
      !ownNames.includes(name) && units.some(({ ast }) => freeUsesOf(ast, name).length > 0);
    const pollsKeys = callsThat('reads-held-key').some(uses);
    const hearsRepeats =
      callsThat('listens-to-keys').some(uses) && units.some(({ ast }) => readsKeyRepeat(ast));
    this.program = {
      scripts: prelude ? [{ name: GUEST_SCRIPT, code: prelude }, ...scripts] : scripts,
      ownNames,
      readsHeldKeys: pollsKeys || hearsRepeats,
      pollsKeys,
      loopCount: units.reduce((count, { loops }) => count + loops.length, 0),
      loopGuide: new LoopProver(this, guards),
      map,
    };
  }

  get main(): Unit {
    return this.units.at(-1) as Unit;
  }

  locate(frame: Frame): Location | undefined {
    const unit = this.units.find((_, index) => scriptName(index) === frame.script);
    return unit && { unit, offset: unit.sourceOffsetOf(new Lines(unit.code).offsetOfCodePoint(frame)) };
  }

  loop(index: number | undefined): (Location & { node: Loop }) | undefined {
    const all = this.units.flatMap((unit) => unit.loops.map((node) => ({ unit, node, offset: node.start })));
    return index === undefined ? undefined : all[index];
  }
}

export type Compilation =
  { readonly compiled: Compiled } | { readonly compiled?: undefined; readonly problems: readonly Problem[] };

const AT_START = { severity: 'error', line: 1, column: 1 } as const;

export type ReadFile = Pick<Unit, 'file' | 'ast' | 'lines' | 'js' | 'originOf'>;

/** Lets a tool that watches a run put code of its own into the program. */
export interface Extension {
  /** A script that runs first, and is left out of stack traces. */
  readonly prelude?: string;
  decorator(file: ReadFile): Decorate | undefined;
}

export function compile(source: Source, extension?: Extension): Compilation {
  const files = [...(source.support ?? []), { name: undefined, text: source.text }];
  if (files.some(({ text }) => isTooLong(text))) {
    const what = phrase(faultText.tooLong);
    return { problems: [{ ...AT_START, kind: 'too-long', what, advice: phrase(faultText.tooLongAdvice) }] };
  }
  const read: ReadFile[] = [];
  let runtime = '';
  try {
    for (const { name: file, text } of files) {
      const isPseudo = file === undefined ? source.language === 'pseudo' : isPseudoFile(file);
      const result = isPseudo ? readPseudo(text) : readJavaScript(text, read);
      if (Array.isArray(result))
        return { problems: result.map((problem) => (file ? { ...problem, file, fix: undefined } : problem)) };
      read.push({ ...result, file });
      if (isPseudo) runtime = PSEUDO_RUNTIME;
    }
    const drawsDirectly = !read.some(({ ast }) => redefines(ast, 'Aprinde'));
    const guards = new LoopGuards(read.map(({ ast }) => ast));
    let firstLoop = 0;
    const units = read.map((file) => {
      const instrumented = instrument(file.js, file.ast, {
        firstLoop,
        guards,
        drawsDirectly,
        decorate: extension?.decorator(file),
      });
      firstLoop += instrumented.loops.length;
      return { ...file, ...instrumented };
    });
    const deep = deepen(units, scriptName);
    const prelude = runtime + deep.prelude + (extension?.prelude ?? '');
    return { compiled: new Compiled(deep.units, guards, prelude, source) };
  } catch (error) {
    // The parser reads a long chain such as `1 + 1 + …` in a loop, but walking its tree takes the whole stack.
    if (isStackOverflow(error)) return { problems: [tooDeep()] };
    throw error;
  }
}

function readJavaScript(text: string, support: readonly ReadFile[]): ReadFile | Problem[] {
  const parsed = parseJavaScript(text);
  if (!parsed.ast) return parsed.tooDeep ? [tooDeep()] : explainSyntaxError(text, parsed, support);
  return { ast: parsed.ast, lines: new Lines(text), js: text, originOf: (offset) => offset };
}

function readPseudo(text: string): ReadFile | Problem[] {
  const translation = translatePseudo(text);
  if (translation.js === undefined) return [translation.problem];
  const lines = new Lines(text);
  const parsed = parseJavaScript(translation.js);
  if (parsed.ast) return { ...translation, ast: parsed.ast, lines };
  if (parsed.tooDeep) return [tooDeep()];
  // A name may hold a letter that is newer than the parser of JavaScript.
  const start = translation.originOf(parsed.offset);
  return [new Refusal('missing-name', { start, end: start }).problemIn(text)];
}

function isTooLong(text: string): boolean {
  return text.length * 3 > LIMITS.sourceBytes && new TextEncoder().encode(text).length > LIMITS.sourceBytes;
}

function tooDeep(): Problem {
  return {
    ...AT_START,
    kind: 'nesting',
    what: phrase(faultText.nesting),
    advice: phrase(faultText.nestingAdvice),
  };
}
