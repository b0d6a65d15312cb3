import { COLOURS } from '../../../../sandbox/colours.ts';
import { LIBRARY_NAMES } from '../../../../sandbox/library.ts';
import { phrase } from '../../../platform/i18n/message.ts';
import { writing, type Finding } from '../finding.ts';
import { plain } from '../spelling.ts';
import { slipText } from '../words/slips.ts';
import { SHOWS_TEXT } from './bare-text.ts';
import type { BrokenProgram } from './broken-program.ts';

const SPOKEN = /^(\p{L}+(?: \p{L}+)? *)?\(?(\d+(?:[ ,]+\d+)*)\)?[ ,]*(\p{L}*)\)?$/u;
const PLAIN_WORDS = /^\p{L}+(,? [\p{L}\d]+)+[.!?]?$/u;

/** The values in `3 4` or `punctul (3, 4) rosu`. */
function spokenValues(written: string): string | undefined {
  const [, words, numbers = '', last = ''] = SPOKEN.exec(written) ?? [];
  const values = numbers.match(/\d+/g);
  const colour = COLOURS.filter((name) => plain(name) === plain(last));
  // With one number, as in `aprinde linia 3`, the words carry the meaning.
  if (!values || (words && values.length < 2) || (last && colour.length === 0)) return undefined;
  return [...values, ...colour].join(', ');
}

/** As far as tokens can tell: what is declared, given a value, or listed before a function's body. */
function variablesOf(program: BrokenProgram): string[] {
  const isParameter = (index: number): boolean => {
    const closer = program.brackets.partner.get(program.brackets.around[index] ?? -1);
    return closer !== undefined && /^(\{|=>)$/.test(program.textAt(closer + 1));
  };
  return program.tokens.flatMap(({ text }, index) =>
    /^(let|var|const)$/.test(program.textAt(index - 1)) ||
    program.textAt(index + 1) === '=' ||
    isParameter(index)
      ? text
      : [],
  );
}

/** `Scrie "a";`, and an order as it is spoken: `aprinde punctul 3, 4`. */
export function callWithoutBrackets(program: BrokenProgram): Finding | undefined {
  const { tokens, stop, reach } = program;
  const word = program.textAt(stop - 1);
  const name = LIBRARY_NAMES.find((each) => plain(each) === plain(word));
  if (!name || !program.isBalanced || tokens[stop]?.type === 'sign') return undefined;
  const after = tokens.findIndex(
    ({ text, start }, index) => index > stop && (text === ';' || start >= reach),
  );
  const last = (after < 0 ? tokens.length : after) - 1;
  const at = program.spanOf(stop - 1, last);
  const written = program.codeOf(program.spanOf(stop, last));
  const found = (values: string): Finding => ({
    kind: 'wrong-bracket',
    at,
    what: phrase(slipText.callBrackets),
    ...writing(`${name}(${values})`, at),
  });
  const variables = variablesOf(program);
  if (word !== name && (variables.includes(word) || !program.startsLine(stop - 1))) return undefined;
  const names = tokens.slice(stop, last + 1).flatMap(({ type, text }) => (type === 'name' ? text : []));
  const known = names.filter((each) => variables.includes(each));
  const isWords = PLAIN_WORDS.test(written);
  if (known.length > 0 && (word === name || known.length === names.length))
    return found(isWords ? written.split(/,? /).join(', ') : written);
  if (word === name && isWords && SHOWS_TEXT.test(name)) return found(`'${written}'`);
  const spoken = spokenValues(written);
  if (spoken) return found(spoken);
  return word === name && !isWords ? found(written) : undefined;
}
