import { COLOURS } from '../../../../sandbox/colours.ts';
import {
  LIBRARY,
  LIBRARY_NAMES,
  signatureOf,
  type LibraryName,
  type Parameter,
} from '../../../../sandbox/library.ts';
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

/** After `=`, these begin a call more often than a text. */
export function asksForValue(word: string): boolean {
  return /^(citeste|aleator)$/.test(plain(word));
}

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

/** The bounds of `Aleator intre 1 si 6` or `Aleator 1-6`. */
function boundsIn(written: string): string | undefined {
  return /^(?:[iî]ntre )?(\d+)(?: [sșş]i | ?- ?)(\d+)$/.exec(written)?.slice(1).join(', ');
}

/** The question of `numar = Citeste un numar`, which may name the variable that gets the answer. */
function questionIn(written: string, assigned: string, known: ReadonlySet<string>): string | undefined {
  const isWord = (word: string): boolean => word === assigned || (/^\p{L}+$/u.test(word) && !known.has(word));
  return written.split(' ').every(isWord) ? `'${written}'` : undefined;
}

function takes(name: LibraryName, count: number): boolean {
  const parameters: readonly Parameter[] = LIBRARY[name].parameters;
  return count <= parameters.length || parameters.some(({ rest }) => rest);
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
  const takesText = /^(Scrie|Mesaj|Citeste)$/.test(name);
  const shape = takesText ? `${name}('…' + x)` : signatureOf(name);
  const showingShape = { ...found, advice: phrase(punctuationText.conditionAdvice, { shape }) };

  const known = namesOutside(program, at);
  const before = program.textAt(stop - 2);
  const isSure = word === name || (before === '=' && asksForValue(word) && !known.has(word));
  const isOrder = program.startsLine(stop - 1) || /^(\)|else)$/.test(before);
  if (!isSure && (known.has(word) || !isOrder)) return undefined;
  if (written.length > LONGEST_ORDER) return isSure ? calling(written) : undefined;
  const bounds = name === 'Aleator' && boundsIn(written);
  if (bounds) return calling(bounds);
  const question =
    name === 'Citeste' && before === '=' && questionIn(written, program.textAt(stop - 3), known);
  if (question) return calling(question);
  const hasCall = written.match(/[\p{L}\w]+(?= *\()/gu)?.some((each) => known.has(each));
  const spoken = hasCall ? undefined : spokenValues(written, known);
  if (spoken) return takes(name, spoken.split(',').length) ? calling(spoken) : showingShape;

  const words = written.match(/[\p{L}\d]+/gu) ?? [];
  const isProse = SENTENCE.test(written) && !words.some((each) => isKeyword(each) || known.has(each));
  if (isSure && isProse && takesText && !words.every((each) => valueOf(each, known)))
    return calling(`'${written}'`);
  if (isSure && parseJavaScript(`f(${written})`).ast) return takes(name, 1) ? calling(written) : showingShape;
  // With no number and no short name among its words, the line is more likely a note.
  if (isProse && words.every((each) => each.length > 1 && !/\d/.test(each))) return undefined;
  if (!isSure && !/\d/.test(written)) return undefined;
  return showingShape;
}
