import { isStackOverflow } from '../../../sandbox/host-errors.ts';
import { endOfLine, startOfLine, type Span } from '../assist/span.ts';
import { tokenize } from '../assist/tokens.ts';
import { Lines } from '../lines.ts';
import { parseJavaScript } from '../parse.ts';
import { applyEdits, growthOf, type TextEdit } from '../problem.ts';
import { surplusOf } from './broken/brackets.ts';
import { BrokenProgram } from './broken/broken-program.ts';
import { habitIn } from './broken/habits.ts';
import type { Finding } from './finding.ts';
import { legalMistakes, MOST_OF_A_RULE } from './legal-mistakes.ts';
import type { ParsedFile } from './legal/legal-program.ts';

/** In characters read again, over all the fixes of one program. A fix that cannot be tried is not offered. */
const MOST_WORK = 400_000;

/** While one of these stands, no other mistake is looked for. */
const HIDES_OTHERS = /^(wrapper|pascal|pasted-sign|curly-quotes|invisible-character)$/;

/** The fixes of these put one word for another, which cannot cause an error elsewhere. */
const WORD_FOR_WORD = /^(foreign-word|typed-declaration)$/;

/** One sign in the wrong place can cause these on any line. */
const AT_A_DISTANCE =
  /^(unreachable-code|never-given-value|never-listened|missing-braces|held-key-once|defined-twice|hidden-variable)$/;

type Outcome = readonly Finding[] | BrokenProgram;

/** Tries fixes on a copy of a program. A fix is offered only if it removes its mistake and adds none. */
export class FixTrial {
  private work = 0;
  private readonly outcomes = new Map<string, Outcome | undefined>();

  /** `before` is what is wrong now: the program as the parser left it, or the mistakes of one that can be read. */
  constructor(
    private readonly text: string,
    private readonly support: readonly ParsedFile[],
    private readonly before: BrokenProgram | readonly Pick<Finding, 'kind'>[],
  ) {}

  /** The finding, without its fix unless that helps. */
  checked(finding: Finding): Finding {
    return !finding.fix || this.helps(finding, finding.fix.edits) ? finding : { ...finding, fix: undefined };
  }

  /** The mistakes that these edits leave, if the program can be read after them. */
  mistakesAfter(edits: readonly TextEdit[]): readonly Finding[] | undefined {
    const outcome = this.outcomeOf(edits);
    return outcome instanceof BrokenProgram ? undefined : outcome;
  }

  /** Whether the program can be read after these edits, and has no more mistakes of any kind. */
  addsNothing(edits: readonly TextEdit[]): boolean {
    const after = this.mistakesAfter(edits);
    return !!after?.every(({ kind }) => countOf(kind, after) <= countOf(kind, this.known));
  }

  private get known(): readonly Pick<Finding, 'kind'>[] {
    return this.before instanceof BrokenProgram ? [] : this.before;
  }

  private helps({ kind, at }: Finding, edits: readonly TextEdit[]): boolean {
    const after = this.outcomeOf(edits);
    if (!after) return false;
    if (after instanceof BrokenProgram) return this.uncovers(after, { kind, at }, edits);
    if (this.before instanceof BrokenProgram || HIDES_OTHERS.test(kind))
      return !after.some(this.madeBy(edits));
    const count = countOf(kind, after);
    const start = moved(at.start, edits);
    // Where a rule has found as many as it may, the next one takes the place of the one that went.
    const isGone =
      count < countOf(kind, this.known) ||
      (count >= MOST_OF_A_RULE && !after.some((left) => left.kind === kind && left.at.start === start));
    return isGone && this.addsNothing(edits);
  }

  /** Whether the error that is left was there before, hidden behind the first. */
  private uncovers(
    after: BrokenProgram,
    { kind, at }: Pick<Finding, 'kind' | 'at'>,
    edits: readonly TextEdit[],
  ): boolean {
    const { before } = this;
    if (!(before instanceof BrokenProgram)) return false;
    const [was, is] = [surplusOf(before.tokens), surplusOf(after.tokens)];
    if (is.some((surplus, sort) => Math.abs(surplus) > Math.abs(was[sort] ?? 0))) return false;
    const habit = habitIn(after);
    const stop = { start: after.error.offset, end: after.error.offset + 1 };
    if (writtenBy(edits).some((span) => overlap(span, habit?.at ?? stop))) return false;
    if (habit) return habit.kind !== kind || habit.at.start !== moved(at.start, edits);
    const isNoEarlier = after.error.offset >= moved(before.error.offset, edits);
    if (WORD_FOR_WORD.test(kind)) return isNoEarlier;
    // One slip can stop the parser in many places, so the next error must be clearly another.
    const isLater = after.error.offset > moved(before.reach, edits) || after.stop === after.tokens.length;
    if (after.isBalanced) return isLater && (before.isBalanced || edits.length > 2);
    const lacksMore = is.some(
      (surplus, sort) => surplus !== 0 && Math.abs(surplus) < Math.abs(was[sort] ?? 0),
    );
    return isLater && (lacksMore || edits.length > 2);
  }

  /** Tells, of the mistakes that show once the program can be read, those of the fix's own making. */
  private madeBy(edits: readonly TextEdit[]): (mistake: Finding) => boolean {
    const text = applyEdits(this.text, edits);
    const written = writtenBy(edits);
    const replaced = new Set(
      edits.flatMap(({ start, end }) => tokenize(this.text.slice(start, end)).map(({ text }) => text)),
    );
    // A lone sign is a guess about all the lines from there to the one after the error: `Scrie(Salut, lume)`.
    const isGuess =
      edits.every(({ text }) => text === ',') ||
      (edits.length === 1 &&
        edits.every(({ start, end, text }) => end - start <= 2 && /^\s*(\W?|===)\s*$/.test(text)));
    if (isGuess && this.before instanceof BrokenProgram) {
      const places = [written[0]?.start ?? 0, moved(this.before.error.offset, edits)];
      const [first, last] = [
        startOfLine(text, Math.min(...places)),
        endOfLine(text, endOfLine(text, Math.max(...places)) + 1),
      ];
      const declared = new Set(
        [...this.text.matchAll(/\b(?:let|const|var|function) +([\p{L}\w]+)/gu)].map(([, name]) => name),
      );
      // A bracket in the wrong place can also shut a name away from its uses.
      return ({ at, kind }) =>
        (at.start <= last && at.end >= first) ||
        AT_A_DISTANCE.test(kind) ||
        (kind === 'unknown-name' && declared.has(text.slice(at.start, at.end)));
    }
    return ({ at, kind }) =>
      !(kind === 'unknown-name' && replaced.has(text.slice(at.start, at.end))) &&
      written.some((span) => overlap(span, at));
  }

  private outcomeOf(edits: readonly TextEdit[]): Outcome | undefined {
    const key = JSON.stringify(edits);
    if (!this.outcomes.has(key)) {
      this.work += this.text.length;
      this.outcomes.set(key, this.work > MOST_WORK ? undefined : this.examine(applyEdits(this.text, edits)));
    }
    return this.outcomes.get(key);
  }

  private examine(js: string): Outcome | undefined {
    const parsed = parseJavaScript(js);
    if (!parsed.ast) return parsed.tooDeep ? undefined : new BrokenProgram(js, parsed);
    try {
      return legalMistakes({ js, ast: parsed.ast, lines: new Lines(js) }, this.support);
    } catch (error) {
      if (isStackOverflow(error)) return undefined;
      throw error;
    }
  }
}

function countOf(kind: string, mistakes: readonly Pick<Finding, 'kind'>[]): number {
  return mistakes.filter((mistake) => mistake.kind === kind).length;
}

/** Where an offset lies once the edits are made. */
function moved(offset: number, edits: readonly TextEdit[]): number {
  return offset + growthOf(edits.filter(({ end }) => end <= offset));
}

/** The places of the new code, in the new text. */
function writtenBy(edits: readonly TextEdit[]): Span[] {
  let growth = 0;
  return edits
    .toSorted((a, b) => a.start - b.start)
    .map((edit) => {
      const start = edit.start + growth;
      growth += growthOf([edit]);
      return { start, end: start + edit.text.length };
    });
}

function overlap(a: Span, b: Span): boolean {
  return Math.max(a.start, b.start) < Math.min(a.end, b.end);
}
