import { phrase } from '../../../platform/i18n/message.ts';
import { endOfLine, type Span } from '../../assist/span.ts';
import type { TextEdit } from '../../problem.ts';
import { adviceToWrite, quote, replace, type Finding } from '../finding.ts';
import { fixText } from '../words/fixes.ts';
import { habitText } from '../words/habits.ts';
import type { BrokenProgram } from './broken-program.ts';

/** One line of another language, as JavaScript. */
export interface Translation {
  readonly code: string;
  /** It starts a block, whose brace is added. */
  readonly opens?: boolean;
  /** It ends the block before it, as `else` does. */
  readonly closes?: boolean;
}

/** Longer lines and programs are not written by a beginner's hand. */
const LONGEST_LINE = 300;
const MOST_LINES = 2000;

/** Changes the code of a line, and leaves its texts and a comment after it as they are. */
export function outsideTexts(line: string, change: (code: string) => string): string {
  return line
    .split(/("[^"]*"|'[^']*'|`[^`]*`|(?<=[;{}] *)\/\/.*)/)
    .map((part, index) => (index % 2 ? part : change(part)))
    .join('');
}

export function countingLoop(name: string, from: string, test: string, step = '1'): string {
  const move = { '1': '++', '-1': '--' }[step] ?? ` += ${step}`;
  return `for (let ${name} = ${from}; ${name} ${test}; ${name}${move})`;
}

interface Line {
  readonly span: Span;
  readonly margin: string;
  readonly code: string;
}

/** The lines that start with code, and so neither inside a comment nor inside a text. */
function linesOf(program: BrokenProgram): Line[] {
  const { text, tokens } = program;
  const firsts = tokens.filter((_, index) => program.startsLine(index));
  return (firsts.length > MOST_LINES ? [] : firsts).flatMap(({ start }) => {
    const code = text.slice(start, endOfLine(text, start)).trimEnd();
    return code.length > LONGEST_LINE
      ? []
      : { span: { start, end: start + code.length }, margin: program.indentAt(start), code };
  });
}

/**
 * Rewrites the lines that `translate` knows, if `isForeign` holds for any. Where no line is there just to end a block,
 * blocks end with their indentation.
 */
export function translateLines(
  program: BrokenProgram,
  kind: 'python' | 'school-code',
  isForeign: (code: string) => boolean,
  translate: (code: string) => Translation | undefined,
): Finding | undefined {
  const lines = linesOf(program);
  const first = lines.find(({ code }) => isForeign(code));
  if (!first) return undefined;
  const translations = lines.map(({ code }) => translate(code));
  const endsByWord = translations.some((each) => each?.closes && !each.code);
  const edits: TextEdit[] = [];
  const open: string[] = [];
  let example = '';
  for (const [index, line] of lines.entries()) {
    const { code = line.code, opens, closes } = translations[index] ?? {};
    const ends = closes && open.length > 0;
    const margin = endsByWord ? '  '.repeat(open.length - Number(!!ends)) : line.margin;
    if (ends) open.pop();
    if (opens) open.push(margin);
    let written = [ends && '}', code, opens && '{'].filter(Boolean).join(' ');
    if (line === first) example = opens ? `${code} { … }` : written;
    const next = lines[index + 1];
    const keeps = (outer: string): boolean =>
      !!next &&
      (endsByWord ||
        next.margin.length > outer.length ||
        (next.margin === outer && !!translations[index + 1]?.closes));
    while (open.length > 0 && !keeps(open.at(-1) ?? '')) written += `\n${open.pop()}}`;
    const whole = { start: line.span.start - line.margin.length, end: line.span.end };
    if (margin + written !== line.margin + line.code) edits.push(replace(whole, margin + written));
  }
  const what = phrase(kind === 'python' ? habitText.python : habitText.school, { found: quote(first.code) });
  return {
    kind,
    at: first.span,
    what,
    advice: adviceToWrite(example),
    fix: { title: phrase(fixText.translate), edits },
  };
}
