import { phrase } from '../../../platform/i18n/message.ts';
import { isKeyword } from '../../assist/keywords.ts';
import { writing, type Finding } from '../finding.ts';
import { habitText } from '../words/habits.ts';
import { slipText } from '../words/slips.ts';
import type { BrokenProgram } from './broken-program.ts';

/** A line of plain words, or one that starts with another language's sign for a comment. C++'s `#define` looks the same. */
export function unmarkedNote(program: BrokenProgram): Finding | undefined {
  const [first] = program.suspects();
  if (!first || !program.startsLine(first.index) || isKeyword(first.token.text)) return undefined;
  const { start } = first.token;
  const line = program.text.slice(start, Math.min(program.reach, start + 300)).trimEnd();
  const at = { start, end: start + line.length };
  const [, name, value] = /^#define +(\w+) +(.+)$/.exec(line) ?? [];
  if (name)
    return {
      kind: 'foreign-word',
      at,
      what: phrase(habitText.foreignWord, { found: '#define' }),
      ...writing(`const ${name} = ${value};`, at),
    };
  const sign = /^(#|\\\\|--)[ \p{L}][^=(){};]*$/u.exec(line)?.[1];
  if (!sign && !/^\p{L}+(,? [\p{L}\d’-]+){2,}[.:!?]?$/u.test(line)) return undefined;
  return {
    kind: 'unmarked-note',
    at,
    what: phrase(slipText.note),
    ...writing(sign ? line.replace(sign, '//') : `// ${line}`, at),
  };
}
