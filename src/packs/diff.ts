import { mapFileText } from '../maps/words/map-files.ts';
import { withPlainSpaces } from '../platform/files/text-file.ts';
import { phrase, type Phrase } from '../platform/i18n/message.ts';
import { UserError } from '../platform/i18n/user-error.ts';
import { PACK_LIMITS } from './limits.ts';
import { diffText } from './words/diffs.ts';

/** A fault of a diff, at one of its lines. */
export class DiffError extends UserError {
  constructor(
    readonly line: number,
    readonly what: Phrase,
  ) {
    super(phrase(mapFileText.onLine, { line, what }));
  }
}

/** A diff applied to its solution. */
export interface WholeFile {
  readonly text: string;
  /** For each line of the text, the line of the diff that holds it, or else where the next change begins. */
  readonly diffLines: readonly number[];
}

interface DiffLine {
  readonly number: number;
  readonly sign: string;
  readonly text: string;
}

/** Lines of a diff with no empty line between them, and the lines of the solution that they stand for. */
interface Replacement {
  readonly lines: readonly DiffLine[];
  readonly firstLine: number;
  readonly start: number;
  readonly end: number;
}

const REMOVED = '-';
const ADDED = '+';
const KEPT = ' ';

/** Every replacement is looked for in the solution as it is written, so their order makes no difference. */
export function applyDiff(solution: string, diff: string): WholeFile {
  const original = linesOf(solution);
  if (original.length > PACK_LIMITS.diffSolutionLines)
    throw new DiffError(1, phrase(diffText.longSolution, { most: PACK_LIMITS.diffSolutionLines }));
  const compared = original.map(comparable);
  const replacements = paragraphsOf(diff)
    .map((lines) => locate(lines, compared))
    .sort((a, b) => a.start - b.start);

  const whole: Omit<DiffLine, 'sign'>[] = [];
  const copy = (number: number, start: number, end?: number): void => {
    whole.push(...original.slice(start, end).map((text) => ({ number, text })));
  };
  let previous: Replacement | undefined;
  for (const replacement of replacements) {
    if (previous && replacement.start < previous.end)
      throw new DiffError(replacement.firstLine, phrase(diffText.overlap, { other: previous.firstLine }));
    copy(replacement.firstLine, previous?.end ?? 0, replacement.start);
    whole.push(...replacement.lines.filter(({ sign }) => sign !== REMOVED));
    previous = replacement;
  }
  if (!previous) throw new DiffError(1, phrase(diffText.noChange));
  copy(previous.firstLine, previous.end);
  return {
    text: whole.map(({ text }) => `${text}\n`).join(''),
    diffLines: whole.map(({ number }) => number),
  };
}

function linesOf(text: string): string[] {
  return text
    .replace(/^\uFEFF/, '')
    .trimEnd()
    .split(/\r\n?|\n/);
}

/** What cannot be seen makes no difference. */
function comparable(line: string): string {
  return withPlainSpaces(line).normalize('NFC').trimEnd();
}

function paragraphsOf(diff: string): DiffLine[][] {
  const lines = linesOf(diff).map((line) => line.trimEnd());
  if (lines.length > PACK_LIMITS.diffLines)
    throw new DiffError(
      PACK_LIMITS.diffLines + 1,
      phrase(diffText.longDiff, { most: PACK_LIMITS.diffLines }),
    );
  const paragraphs: DiffLine[][] = [];
  for (const [index, line] of lines.entries()) {
    if (line === '') continue;
    const margin = withPlainSpaces(line.slice(0, 2));
    if (!/^[-+ ] ?$/.test(margin)) throw new DiffError(index + 1, phrase(diffText.badLine));
    if (!lines[index - 1]) paragraphs.push([]);
    paragraphs.at(-1)?.push({ number: index + 1, sign: margin.charAt(0), text: line.slice(2) });
  }
  return paragraphs;
}

function locate(lines: readonly DiffLine[], solution: readonly string[]): Replacement {
  const firstLine = lines[0]?.number ?? 1;
  const old = lines.filter(({ sign }) => sign !== ADDED);
  if (lines.every(({ sign }) => sign === KEPT)) throw new DiffError(firstLine, phrase(diffText.noChange));
  if (old.length === 0) throw new DiffError(firstLine, phrase(diffText.noPlace));

  const wanted = old.map(({ text }) => comparable(text));
  const [start, again] = [...solution.keys()].filter((at) =>
    wanted.every((text, offset) => solution[at + offset] === text),
  );
  if (start === undefined) {
    const absent = old.find(({ text }) => !solution.includes(comparable(text)));
    throw absent
      ? new DiffError(absent.number, phrase(diffText.lineNotFound))
      : new DiffError(firstLine, phrase(diffText.notTogether));
  }
  if (again !== undefined)
    throw new DiffError(firstLine, phrase(diffText.foundTwice, { first: start + 1, second: again + 1 }));
  return { lines, firstLine, start, end: start + old.length };
}
