import { phrase } from '../../../platform/i18n/message.ts';
import type { Token } from '../../assist/tokens.ts';
import { applyEdits } from '../../problem.ts';
import { adviceToWrite, fixByWriting, type Finding } from '../finding.ts';
import { decimalComma } from '../slips.ts';
import { punctuationText } from '../words/punctuation.ts';
import { slipText } from '../words/slips.ts';
import type { BrokenProgram } from './broken-program.ts';
import { FORMS } from './forms.ts';
import { opensList } from './values-without-comma.ts';

/** The signs that stand directly inside a pair of brackets. */
function signsIn(program: BrokenProgram, opener: number, sign: string): Token[] {
  const { tokens, brackets } = program;
  const inside = tokens.slice(opener, brackets.partner.get(opener) ?? opener);
  return inside.filter(({ text }, index) => text === sign && brackets.around[opener + index] === opener);
}

/** `for (let i = 1, i <= 10, i++)`. */
export function forWithCommas(program: BrokenProgram): Finding | undefined {
  const { brackets, stop } = program;
  const opener = brackets.around[stop] ?? -1;
  if (program.textAt(opener - 1) !== 'for') return undefined;
  const commas = signsIn(program, opener, ',');
  const [at] = commas;
  if (!at || commas.length + signsIn(program, opener, ';').length !== 2) return undefined;
  if (!/[<>]|[=!]=/.test(program.text.slice(at.end, commas[1]?.start ?? at.end)) && commas[1])
    return undefined;
  const heading = program.spanOf(opener - 1, brackets.partner.get(opener) ?? opener);
  const fix = fixByWriting(';', commas);
  if (!program.isHelpedBy(...fix.edits)) return undefined;
  const code = applyEdits(program.text.slice(0, heading.end), fix.edits).slice(heading.start);
  return { kind: 'for-commas', at, what: phrase(slipText.forParts), advice: adviceToWrite(code), fix };
}

/** `Aprinde(5; 5)`, and the same in an array or an object. */
export function valuesWithSemicolons(program: BrokenProgram): Finding | undefined {
  const { brackets, stop, tokens } = program;
  const opener = brackets.around[stop] ?? -1;
  const at = tokens[stop];
  if (at?.text !== ';' || !opensList(program, opener) || brackets.partner.get(opener) === stop + 1)
    return undefined;
  const fix = fixByWriting(',', signsIn(program, opener, ';'));
  if (!program.isHelpedBy(...fix.edits)) return undefined;
  return {
    kind: 'wrong-separator',
    at,
    what: phrase(slipText.separator, { sign: ';' }),
    advice: phrase(punctuationText.commaAdvice),
    fix,
  };
}

/** `{ x = 1, y = 2 }`. */
export function fieldsWithEquals(program: BrokenProgram): Finding | undefined {
  if (!program.error.message.startsWith('Shorthand property')) return undefined;
  const signs = signsIn(program, program.brackets.around[program.stop] ?? -1, '=');
  const spans = signs.map(({ start, end }) => ({
    start: start - Number(program.text[start - 1] === ' '),
    end,
  }));
  const what = phrase(slipText.wrong, { sign: '=' });
  return (
    signs[0] && {
      kind: 'wrong-sign',
      at: signs[0],
      what,
      advice: adviceToWrite(':'),
      fix: fixByWriting(':', spans),
    }
  );
}

/** `let viteza = 0,5`. */
export function commaInNumber({ text, error }: BrokenProgram): Finding | undefined {
  return decimalComma(text, error.offset - 1);
}

/** A `for` with no brackets, with too few parts, or with C++'s colon. */
export function forHeading(program: BrokenProgram): Finding | undefined {
  const { brackets, stop, tokens } = program;
  const kind = 'for-heading';
  const opener = brackets.around[stop] ?? -1;
  const isInside = program.textAt(opener - 1) === 'for';
  const token = tokens[stop];
  if (
    isInside &&
    token?.text === ':' &&
    [';', '='].every((sign) => signsIn(program, opener, sign).length === 0)
  )
    return {
      kind,
      at: token,
      what: phrase(slipText.wrong, { sign: ':' }),
      advice: adviceToWrite('of'),
      fix: fixByWriting(/ /.test(program.text.charAt(token.end)) ? 'of' : ' of ', [token]),
    };
  const isShort = isInside && token?.text === ')' && signsIn(program, opener, ';').length < 2;
  const at = isShort ? tokens[opener - 1] : tokens[stop - 1];
  if (at?.text !== 'for' || !program.isBalanced) return undefined;
  const advice = phrase(punctuationText.conditionAdvice, { shape: FORMS.for });
  return { kind, at, what: phrase(slipText.forHeading), advice };
}
