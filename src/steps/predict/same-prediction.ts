import { sameWords } from '../../packs/judging/compare-texts.ts';

const QUOTES = /["'„”“«»‘’`]/g;
const LEADING_NAME = /^[^='"{]+=\s*/;
const NUMERAL = /(?<![\p{L}\d._])[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?(?![\p{L}\d.])/giu;
const IN_THOUSANDS = /^-?\d{1,3}(?:\s\d{3})+(?:[.,]\d+)?$/;

/** Without quotes, a last semicolon, or the brackets round a list. */
function bare(answer: string): string {
  const text = answer.replace(QUOTES, '').replaceAll('−', '-').trim().replace(/;$/, '');
  return text.trim().replace(/^\[([^[]*)\]$/, '$1');
}

function withPlainNumerals(text: string): string {
  return text.replace(NUMERAL, (numeral) => String(Number(numeral)));
}

/** What a learner may have meant. `2,3` is a list of two, or a number with a decimal comma. */
function readingsOf(given: string, isText: boolean): string[] {
  const text = bare(given.trim().replace(LEADING_NAME, ''));
  const isSpacedOut = isText ? /^\S(?:\s+\S)+$/.test(text) : IN_THOUSANDS.test(text);
  const joined = isSpacedOut ? text.replace(/\s/g, '') : text;
  return [bare(given), text, joined, joined.replace(/^(-?\d+)\s*,\s*(\d+)$/, '$1.$2')];
}

/** Whether a prediction says `wanted`. In a text, `10.0` is not `10`; as a number it is. */
export function samePrediction(wanted: string, given: string, isText: boolean): boolean {
  const plain = (text: string): string => (isText ? text : withPlainNumerals(text));
  const readings = readingsOf(given, isText);
  const isSpelledAlike = readings.some((reading) => sameWords(bare(wanted), reading));
  return isSpelledAlike || readings.some((reading) => sameWords(plain(bare(wanted)), plain(reading)));
}

/** As in `18 apples`. Such an answer is not understood, so nobody can say that its number is wrong. */
export function wrapsNumberInWords(wanted: string, given: string): boolean {
  const text = bare(given.trim().replace(LEADING_NAME, ''));
  return Number.isFinite(Number(wanted)) && /\d/.test(text) && /\p{L}{2}|^\p{L}\s/u.test(text);
}
