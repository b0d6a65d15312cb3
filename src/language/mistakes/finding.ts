import { fixText } from './words/fixes.ts';
import { habitText } from './words/habits.ts';
import { phrase, type Phrase } from '../../platform/i18n/message.ts';
import type { Span } from '../assist/span.ts';
import type { Lines } from '../lines.ts';
import type { Fix, Problem, TextEdit } from '../problem.ts';

/** What a rule found, before its place is put as a line and a column. */
export interface Finding extends Pick<Problem, 'kind' | 'what' | 'advice' | 'fix'> {
  readonly at: Span;
  readonly severity?: Problem['severity'];
}

const LONGEST_QUOTE = 40;
const LONGEST_ADVICE = 80;

export function problemOf({ at, ...finding }: Finding, lines: Lines, severity: Problem['severity']): Problem {
  return { severity, ...finding, ...lines.positionOf(at.start), length: at.end - at.start };
}

export function replace({ start, end }: Span, text: string): TextEdit {
  return { start, end, text };
}

export function insert(offset: number, text: string): TextEdit {
  return { start: offset, end: offset, text };
}

/** The learner's code, short enough for a sentence. A backtick would end the quotation. */
export function quote(code: string, longest = LONGEST_QUOTE): string {
  const line = code.replace(/\s+/g, ' ').replaceAll('`', "'");
  return line.length > longest ? `${line.slice(0, longest)}…` : line;
}

export function fixByWriting(code: string, spans: readonly Span[]): Fix {
  const title = phrase(fixText.write, { code: quote(code) });
  return { title, edits: spans.map((span) => replace(span, code)) };
}

export function fixByAdding(sign: string, edit: TextEdit): Fix {
  return { title: phrase(fixText.add, { sign }), edits: [edit] };
}

export function fixByRemoving(sign: string, span: Span): Fix {
  return { title: phrase(fixText.remove, { sign }), edits: [replace(span, '')] };
}

export function adviceToWrite(code: string): Phrase {
  return phrase(habitText.writeInstead, { code: quote(code, LONGEST_ADVICE) });
}

/** The advice and the fix, where the whole cure is to write other code. */
export function writing(code: string, span: Span): Pick<Finding, 'advice' | 'fix'> {
  return { advice: adviceToWrite(code), fix: fixByWriting(code, [span]) };
}
