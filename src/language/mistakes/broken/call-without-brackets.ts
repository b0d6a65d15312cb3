import { COLOURS } from '../../../../sandbox/colours.ts';
import { LIBRARY_NAMES, signatureOf } from '../../../../sandbox/library.ts';
import { phrase } from '../../../platform/i18n/message.ts';
import { isKeyword } from '../../assist/keywords.ts';
import type { Span } from '../../assist/span.ts';
import { parseJavaScript } from '../../parse.ts';
import { writing, type Finding } from '../finding.ts';
import { plain } from '../spelling.ts';
import { punctuationText } from '../words/punctuation.ts';
import { slipText } from '../words/slips.ts';
import type { BrokenProgram } from './broken-program.ts';

/** Words that can be left out of `aprinde punctul 3 si 4 cu rosu` with no loss. */
const FILLER = /^(punct(ul)?|pixel(ul)?|led(ul)?|point|la|si|cu|de)$/;
const LONGEST_ORDER = 200;
const SENTENCE = /^\p{L}+(,? [\p{L}\d]+)+[.!?]?$/u;

/** As far as tokens can tell, the names that the rest of the program declares, assigns or passes. */
function namesOutside(program: BrokenProgram, line: Span): Set<string> {
  const names = program.tokens.filter(
    ({ type, start }, index) =>
      type === 'name' &&
      (start < line.start || start >= line.end) &&
      (/^(let|var|const|function|[(,])$/.test(program.textAt(index - 1)) ||
        program.textAt(index + 1) === '='),
  );
  return new Set(names.map(({ text }) => text));
}

/** The value that a word stands for: a number, a name that the program has, or a colour. */
function valueOf(word: string, known: ReadonlySet<string>): string | undefined {
  if (/^\d+$/.test(word) || known.has(word)) return word;
  return COLOURS.find((colour) => plain(colour) === plain(word));
}

/** The values of an order as it is spoken. Nothing, if a word would be lost, or a colour is not the last. */
function spokenValues(written: string, known: ReadonlySet<string>): string | undefined {
  const words = written.replace(/\.$/, '').match(/[^ ,()]+/g) ?? [];
  const values = words
    .filter((word) => known.has(word) || !FILLER.test(plain(word)))
    .map((word) => valueOf(word, known));
  const isClear = values.every(
    (value, index) => value && (index === values.length - 1 || !COLOURS.some((colour) => colour === value)),
  );
  return isClear && values.length > 0 ? values.join(', ') : undefined;
}

/** `Scrie "a";`, and `aprinde punctul 3, 4`. */
export function callWithoutBrackets(program: BrokenProgram): Finding | undefined {
  const { tokens, stop, reach, brackets } = program;
  const word = program.textAt(stop - 1);
  const name = LIBRARY_NAMES.find((each) => plain(each) === plain(word));
  if (!name || !program.isBalanced || tokens[stop]?.type === 'sign') return undefined;
  const closer = brackets.partner.get(brackets.around[stop] ?? -1);
  const after = tokens.findIndex(
    ({ text, start }, index) => index > stop && (text === ';' || start >= reach || index === closer),
  );
  const last = (after < 0 ? tokens.length : after) - 1;
  const at = program.spanOf(stop - 1, last);
  const written = program.codeOf(program.spanOf(stop, last));
  const found = { kind: 'wrong-bracket', at, what: phrase(slipText.callBrackets) };
  const calling = (values: string): Finding => ({ ...found, ...writing(`${name}(${values})`, at) });

  const known = namesOutside(program, at);
  const isOrder = program.startsLine(stop - 1) || /^(\)|else)$/.test(program.textAt(stop - 2));
  if (word !== name && (known.has(word) || !isOrder)) return undefined;
  if (written.length > LONGEST_ORDER) return word === name ? calling(written) : undefined;
  const hasCall = written.match(/[\p{L}\w]+(?= *\()/gu)?.some((each) => known.has(each));
  const spoken = hasCall ? undefined : spokenValues(written, known);
  if (spoken) return calling(spoken);

  const words = written.match(/[\p{L}\d]+/gu) ?? [];
  const takesText = /^(Scrie|Mesaj|Citeste)$/.test(name);
  const isProse = SENTENCE.test(written) && !words.some((each) => isKeyword(each) || known.has(each));
  if (word === name && isProse && takesText && !words.every((each) => valueOf(each, known)))
    return calling(`'${written}'`);
  if (word === name && parseJavaScript(`f(${written})`).ast) return calling(written);
  // With no number and no short name among its words, the line is more likely a note.
  if (isProse && words.every((each) => each.length > 1 && !/\d/.test(each))) return undefined;
  if (word !== name && !/\d/.test(written)) return undefined;
  const shape = takesText ? `${name}('…' + x)` : signatureOf(name);
  return { ...found, advice: phrase(punctuationText.conditionAdvice, { shape }) };
}
