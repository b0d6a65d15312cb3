import { chooseLocale, readOptions, type Locale, type Options } from './locale.ts';
import type { Tools } from './tools.ts';

function wholeBetween(least: number, most: number): (value: unknown) => number {
  return (value) => {
    const number = Number(value);
    if (number >= least && number <= most) return Math.floor(number);
    throw new RangeError(`the number of digits must be from ${least} to ${most}`);
  };
}

const OPTIONS = {
  style: ['decimal', 'percent', 'currency'],
  currency: (code: unknown) => String(code).toUpperCase(),
  currencyDisplay: ['symbol', 'code'],
  notation: ['standard'],
  useGrouping: Boolean,
  minimumIntegerDigits: wholeBetween(1, 21),
  minimumFractionDigits: wholeBetween(0, 100),
  maximumFractionDigits: wholeBetween(0, 100),
  minimumSignificantDigits: wholeBetween(1, 21),
  maximumSignificantDigits: wholeBetween(1, 21),
} as const;
type NumberOptions = Options<typeof OPTIONS>;

interface Signs {
  readonly group: string;
  readonly decimal: string;
  /** Any other currency is shown by its code. */
  readonly currencies: Readonly<Record<string, string>>;
}

const SIGNS: Record<Locale, Signs> = {
  ro: { group: '.', decimal: ',', currencies: {} },
  en: { group: ',', decimal: '.', currencies: { EUR: '€', USD: '$', GBP: '£', CAD: 'CA$', JPY: '¥' } },
  'en-GB': {
    group: ',',
    decimal: '.',
    currencies: { EUR: '€', USD: 'US$', GBP: '£', CAD: 'CA$', JPY: 'JP¥' },
  },
  fr: { group: '\u202f', decimal: ',', currencies: { EUR: '€', USD: '$US', GBP: '£GB', CAD: '$CA' } },
};
const NO_BREAK_SPACE = '\u00a0';

/** A number that is not negative: `digits`, with the decimal point after `point` of them. */
interface Decimal {
  readonly digits: string;
  readonly point: number;
}

/** From the digits that a program would print, so 1.005 rounds up, as in a browser and unlike with `toFixed`. */
function decimalOf(value: number | bigint, isPercent: boolean): Decimal {
  const [mantissa = '', exponent = 0] = String(value).replace(/^-/, '').split('e');
  const [whole = '', fraction = ''] = mantissa.split('.');
  const digits = (whole + fraction).replace(/^0+/, '');
  if (!digits) return { digits, point: 1 };
  return { digits, point: digits.length - fraction.length + Number(exponent) + (isPercent ? 2 : 0) };
}

function rounded({ digits, point }: Decimal, kept: number): Decimal {
  if (kept < 0) return { digits: '', point: 1 };
  const head = digits.slice(0, kept);
  if (digits.charAt(kept) < '5') return { digits: head, point };
  const raised = String(BigInt(head) + 1n);
  return { digits: raised, point: point + raised.length - head.length };
}

function fractionLimits(options: NumberOptions): { least: number; most: number } {
  const { style, currency, minimumFractionDigits, maximumFractionDigits } = options;
  const usualLeast = style === 'currency' && currency !== 'JPY' ? 2 : 0;
  const usualMost = style === 'currency' || style === 'percent' ? usualLeast : 3;
  const least = minimumFractionDigits ?? Math.min(usualLeast, maximumFractionDigits ?? usualLeast);
  return { least, most: maximumFractionDigits ?? Math.max(usualMost, least) };
}

function writeDigits(exact: Decimal, options: NumberOptions, signs: Signs): string {
  const { minimumSignificantDigits, maximumSignificantDigits } = options;
  const isBySignificance = !!(minimumSignificantDigits ?? maximumSignificantDigits);
  const { least, most } = isBySignificance
    ? { least: minimumSignificantDigits ?? 1, most: maximumSignificantDigits ?? 21 }
    : fractionLimits(options);
  if (least > most) throw new RangeError('the minimum number of digits is greater than the maximum');

  const { digits, point } = rounded(exact, isBySignificance ? most : exact.point + most);
  const wholeLength = Math.max(0, point);
  const whole = digits
    .slice(0, wholeLength)
    .padEnd(wholeLength, '0')
    .padStart(options.minimumIntegerDigits ?? 1, '0');
  const fraction = ('0'.repeat(wholeLength - point) + digits.slice(wholeLength))
    .replace(/0+$/, '')
    .padEnd(isBySignificance ? least - point : least, '0');
  const grouped = options.useGrouping === false ? whole : whole.replace(/\B(?=(\d{3})+$)/g, signs.group);
  return fraction ? grouped + signs.decimal + fraction : grouped;
}

function withUnit(number: string, options: NumberOptions, locale: Locale): string {
  const isEnglish = locale.startsWith('en');
  if (options.style === 'percent') return isEnglish ? `${number}%` : `${number}${NO_BREAK_SPACE}%`;
  if (options.style !== 'currency') return number;
  const { currency, currencyDisplay } = options;
  if (!currency) throw new TypeError("style: 'currency' needs a currency, such as currency: 'EUR'");
  const symbol = currencyDisplay === 'code' ? undefined : SIGNS[locale].currencies[currency];
  if (!isEnglish) return number + NO_BREAK_SPACE + (symbol ?? currency);
  return symbol ? symbol + number : currency + NO_BREAK_SPACE + number;
}

/** `toLocaleString` of a number. */
export function create(tools: Tools) {
  return (value: number | bigint, locales: unknown, given: unknown): string => {
    const locale = chooseLocale(locales, tools);
    const options = readOptions(given, OPTIONS, tools);
    const sign = value < 0 || Object.is(value, -0) ? '-' : '';
    if (typeof value === 'number' && !Number.isFinite(value))
      return sign + withUnit(Number.isNaN(value) ? 'NaN' : '∞', options, locale);
    const number = writeDigits(decimalOf(value, options.style === 'percent'), options, SIGNS[locale]);
    return sign + withUnit(number, options, locale);
  };
}
