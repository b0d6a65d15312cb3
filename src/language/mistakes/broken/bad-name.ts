import { LIBRARY_NAMES } from '../../../../sandbox/library.ts';
import { phrase } from '../../../platform/i18n/message.ts';
import { adviceToWrite, fixByWriting, quote, writing, type Finding } from '../finding.ts';
import { plain } from '../spelling.ts';
import { slipText } from '../words/slips.ts';
import type { BrokenProgram } from './broken-program.ts';

const DECLARES = /^(let|var|const|function|class)$/;

/** `let scor maxim`, `let scor-maxim`, `let 2x` and `let new`. */
export function badName(program: BrokenProgram): Finding | undefined {
  const { tokens, stop, text } = program;
  const kind = 'bad-name';
  const token = tokens[stop];
  if (!token) return undefined;
  if (
    DECLARES.test(program.textAt(stop - 1)) &&
    /^[=;(]$/.test(program.textAt(stop + 1)) &&
    /^(name|number)$/.test(token.type)
  ) {
    const advice = phrase(token.type === 'name' ? slipText.keywordAdvice : slipText.nameAdvice);
    return { kind, at: token, what: phrase(slipText.badName, { name: quote(token.text) }), advice };
  }
  const first = tokens[stop - 1];
  if (!first || !DECLARES.test(program.textAt(stop - 2))) return undefined;
  // With no `=` or bracket after the words, it may be the `=` or a comma that is missing.
  const name = /^\p{L}[\p{L}\w]*(?:[ -]\p{L}[\p{L}\w]*)+(?= *(?:=(?![=>])|\{|(\()))/u.exec(
    text.slice(first.start, first.start + 100),
  );
  if (!name || (name[1] && program.textAt(stop - 2) !== 'function')) return undefined;
  const [written] = name;
  const joined = written.replace(/[ -](.)/gu, (_, letter: string) => letter.toUpperCase());
  const uses = tokens.filter(
    ({ start, type, text: word }) =>
      type === 'name' && word === first.text && text.startsWith(written, start),
  );
  const fix = fixByWriting(
    joined,
    uses.map(({ start }) => ({ start, end: start + written.length })),
  );
  const at = { start: first.start, end: first.start + written.length };
  return { kind, at, what: phrase(slipText.nameInParts), advice: adviceToWrite(joined), fix };
}

/** `Stinge Tot()`: two words that together are a name of the library or of the program. */
export function nameInTwo(program: BrokenProgram): Finding | undefined {
  const { tokens, stop } = program;
  if (tokens[stop - 1]?.type !== 'name' || tokens[stop]?.type !== 'name') return undefined;
  const joined = plain(program.textAt(stop - 1) + program.textAt(stop));
  const name = [...LIBRARY_NAMES, ...tokens.map(({ text }) => text)].find(
    (each) => each.toLowerCase() === joined,
  );
  const at = program.spanOf(stop - 1, stop);
  return name
    ? { kind: 'bad-name', at, what: phrase(slipText.nameInParts), ...writing(name, at) }
    : undefined;
}
