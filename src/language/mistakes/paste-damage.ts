import { fixText } from './words/fixes.ts';
import { pasteText } from './words/paste.ts';
import { phrase } from '../../platform/i18n/message.ts';
import type { TextEdit } from '../problem.ts';
import type { Finding } from './finding.ts';

const SIGNS: Readonly<Record<string, string>> = {
  '…': '...',
  '×': '*',
  '²': ' ** 2',
  '³': ' ** 3',
  '÷': '/',
  '≤': '<=',
  '≥': '>=',
  '≠': '!=',
  '\u037e': ';',
  '&lt;': '<',
  '&gt;': '>',
  '&amp;': '&',
  '&nbsp;': ' ',
  '&quot;': '"',
  '&apos;': "'",
  '&#39;': "'",
};

/** A closing quote is followed by code, which tells it from an apostrophe or a quotation inside the text. */
const THEN_CODE = /(?=[ \t]*(?:[,;)\]}+:.?=!&|/<>]|$))/.source;
const PIECES = new RegExp(
  [
    /\/\/.*|\/\*[^]*?(?:\*\/|(?![^]))|`(?:[^`\\]|\\[^])*`?/.source,
    /(?<=[(,=:[!&|?] ?)\/(?:[^\\/\n]|\\.){1,200}\//.source,
    /"(?:[^"\\\n]|\\[^]){0,5000}"|'(?:[^'\\\n]|\\[^]){0,5000}'/.source,
    `(?:[„“”«"]|&quot;)(?<double>.{0,300}?)(?:[“”»]|&quot;|(?<!\\\\)")${THEN_CODE}`,
    `(?:[‚‘’']|&#39;|&apos;)(?<single>.{0,300}?)(?:[‘’]|&#39;|&apos;|(?<!\\\\)')${THEN_CODE}`,
    /["'].*/.source,
    `(?<sign>[„“”«»‚‘’\u2010-\u2015\u2212\uff01-\uff5e]|${Object.keys(SIGNS).join('|')})`,
    '(?<invisible>[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069])',
  ].join('|'),
  'gm',
);

interface Damage extends TextEdit {
  readonly kind: 'curly-quotes' | 'pasted-sign' | 'invisible-character';
}

function plainSign(sign: string): string {
  if (/[„“”«»]/.test(sign)) return '"';
  if (/[‚‘’]/.test(sign)) return "'";
  return SIGNS[sign] ?? (/[\uff01-\uff5e]/.test(sign) ? sign.normalize('NFKC') : '-');
}

function inQuotes(mark: string, text: string): string {
  return mark + text.replace(/\\.|["']/g, (found) => (found === mark ? `\\${mark}` : found)) + mark;
}

function damageIn(source: string): Damage[] {
  const found: Damage[] = [];
  for (const { 0: piece, index: start, groups = {} } of source.matchAll(PIECES)) {
    const { double, single, sign, invisible } = groups;
    const note = (kind: Damage['kind'], text: string): void =>
      void (text !== piece && found.push({ kind, start, end: start + piece.length, text }));
    if (double !== undefined) note('curly-quotes', inQuotes('"', double));
    else if (single !== undefined) note('curly-quotes', inQuotes("'", single));
    else if (sign) note('pasted-sign', plainSign(sign));
    else if (invisible) note('invisible-character', '');
  }
  return found;
}

/** What a word processor or a web page did to the code. One fix mends it all. */
export function pasteDamage(source: string): Finding | undefined {
  const damage = damageIn(source);
  if (!damage[0]) return undefined;
  const { kind, start, end, text } = damage[0];
  const found = source.slice(start, end);
  const edits = damage.map(({ start, end, text }) => ({ start, end, text }));
  const common = { kind, at: { start, end }, fix: { title: phrase(fixText.paste), edits } };
  if (kind === 'invisible-character')
    return { ...common, what: phrase(pasteText.invisible), advice: phrase(pasteText.invisibleAdvice) };
  if (kind === 'curly-quotes')
    return { ...common, what: phrase(pasteText.quotes), advice: phrase(pasteText.quotesAdvice) };
  const what = phrase(pasteText.sign, { found });
  if (text === ' ') return { ...common, what, advice: phrase(pasteText.spaceAdvice) };
  return { ...common, what, advice: phrase(pasteText.signAdvice, { sign: text }) };
}
