import { endOfLine, startOfLine, type Span } from '../../../language/assist/span.ts';
import type { TextEdit } from '../../../language/problem.ts';
import type { EditorLanguage } from '../editor.ts';

/** A text with what is selected in it. A caret is an empty selection. */
export interface TextState {
  readonly text: string;
  readonly selection: Span;
}

export interface Change {
  readonly edits: readonly TextEdit[];
  /** Without it, the selection moves with the text round it. */
  readonly caret?: number;
}

const STEP = '  ';
const COMMENT_SIGNS = { javascript: '//', pseudo: '#' };
const OPENS_BLOCK = {
  javascript: /^(?:(?!\/\/).)*[{[(]\s*(?:\/\/.*)?$/,
  pseudo: /^[^#]*(?:[:{[(]|\smatch)\s*(?:#.*)?$/,
};

const indentOf = (line: string): string => /^[ \t]*/.exec(line)?.[0] ?? '';

/** Where an offset is after edits. Text inserted right at it comes before it. */
export function offsetAfter(offset: number, edits: readonly TextEdit[]): number {
  return edits.reduce((moved, { start, end, text }) => {
    if (offset >= end) return moved + text.length - (end - start);
    return offset > start ? moved - Math.max(0, offset - start - text.length) : moved;
  }, offset);
}

/** The one edit that turns a text into another. Among repeated letters, it ends at the caret. */
export function editBetween(before: string, after: string, caret = 0): TextEdit {
  const shorter = Math.min(before.length, after.length);
  let tail = 0;
  while (tail < Math.min(shorter, after.length - caret) && before.at(-1 - tail) === after.at(-1 - tail))
    tail++;
  let start = 0;
  while (start < shorter - tail && before[start] === after[start]) start++;
  return { start, end: before.length - tail, text: after.slice(start, after.length - tail) };
}

export function insert({ selection }: TextState, text: string): Change {
  return { edits: [{ ...selection, text }], caret: selection.start + text.length };
}

/** As `insert`, but a new line is indented, and a closing brace goes back under the line that opened it. */
export function type(state: TextState, typed: string, language: EditorLanguage): Change {
  const { text, selection } = state;
  const lineStart = startOfLine(text, selection.start);
  const before = text.slice(lineStart, selection.start);
  if (typed === '}' && before.trim() === '') {
    const indent = indentOfOpenBrace(text, lineStart) ?? before;
    return insert({ text, selection: { start: lineStart, end: selection.end } }, `${indent}}`);
  }
  if (typed !== '\n') return insert(state, typed);
  const sameLevel = `\n${indentOf(before)}`;
  if (!OPENS_BLOCK[language].test(before)) return insert(state, sameLevel);
  const closing = /[}\])]/.test(text.charAt(selection.end)) ? sameLevel : '';
  return { ...insert(state, sameLevel + STEP + closing), caret: selection.start + (sameLevel + STEP).length };
}

function indentOfOpenBrace(text: string, before: number): string | undefined {
  let depth = 0;
  for (let at = before - 1; at >= 0; at--) {
    if (text[at] === '}') depth++;
    if (text[at] === '{' && depth-- === 0) return indentOf(text.slice(startOfLine(text, at), at));
  }
  return undefined;
}

/** A selection that ends just after a line break has nothing of the next line. */
function selectedLines({ text, selection }: TextState): { start: number; line: string }[] {
  let next = startOfLine(text, selection.start);
  const end = endOfLine(text, Math.max(selection.start, selection.end - 1));
  return text
    .slice(next, end)
    .split('\n')
    .map((line) => {
      const start = next;
      next += line.length + 1;
      return { start, line };
    });
}

/** The caret's line, or one line more when whole lines are selected already. */
export function wholeLines({ text, selection }: TextState): Span {
  return {
    start: startOfLine(text, selection.start),
    end: Math.min(text.length, endOfLine(text, selection.end) + 1),
  };
}

export function indent(state: TextState): Change {
  return { edits: selectedLines(state).map(({ start }) => ({ start, end: start, text: STEP })) };
}

export function outdent(state: TextState): Change {
  return {
    edits: selectedLines(state).map(({ start, line }) => ({
      start,
      end: start + Math.min(STEP.length, indentOf(line).length),
      text: '',
    })),
  };
}

export function toggleComment(state: TextState, language: EditorLanguage): Change {
  const sign = COMMENT_SIGNS[language];
  const selected = selectedLines(state);
  const lines = selected.length > 1 ? selected.filter(({ line }) => line.trim()) : selected;
  if (lines.every(({ line }) => line.trimStart().startsWith(sign))) {
    const edits = lines.map(({ start, line }) => {
      const at = line.indexOf(sign);
      const length = line.startsWith(`${sign} `, at) ? sign.length + 1 : sign.length;
      return { start: start + at, end: start + at + length, text: '' };
    });
    return { edits };
  }
  const margin = lines.reduce((least, { line }) => Math.min(least, indentOf(line).length), Infinity);
  return {
    edits: lines.map(({ start }) => ({ start: start + margin, end: start + margin, text: `${sign} ` })),
  };
}

/** Capitals do not matter. */
export function matchesOf(text: string, wanted: string): Span[] {
  if (!wanted) return [];
  const pattern = new RegExp(wanted.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'), 'giu');
  return [...text.matchAll(pattern)].map(({ index, 0: found }) => ({
    start: index,
    end: index + found.length,
  }));
}
