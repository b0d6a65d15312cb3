import MarkdownIt from 'markdown-it';
import { classImportText as text } from '../words/class-import.ts';
import { phrase, type Phrase } from '../../../platform/i18n/message.ts';
import { refusal } from '../../../platform/i18n/user-error.ts';
import { holdsAnything, knownHeaders, type Line, type Sheet } from './import-sheet.ts';

/** Without emphasis and links, which would eat the `*` of a multiplicity, and `[Card](…)`. Escaped signs stay tokens of their own. */
const parser = new MarkdownIt('zero', { html: true })
  .enable(['table', 'escape', 'backticks', 'entity'])
  .disable('text_join');

type Token = ReturnType<typeof parser.parse>[number];

/** The row of dashes under a header. */
function isRule(line: string): boolean {
  return line.includes('|') && line.includes('-') && !/[^-:|\s]/.test(line);
}

function cellOf({ children }: Token): string {
  const plain = (words: string): string =>
    words
      .replace(/<br ?\/?>/gi, '\n')
      .replace(/\*\*|<\/?(?:b|strong|em|code)>/g, '')
      .replace(/^([*_])(\p{L}[^*_]*)\1$/u, '$2');
  return (children ?? [])
    .map(({ type, content }) => (type === 'text' ? plain(content) : content))
    .join('')
    .trim();
}

/** Each as its rows, the header first. */
function tablesIn(source: string): Line[][] {
  const tables: { number: number; cells: string[] }[][] = [];
  let isInCell = false;
  for (const token of parser.parse(source, {})) {
    if (token.type === 'table_open') tables.push([]);
    if (token.type === 'tr_open') tables.at(-1)?.push({ number: (token.map?.[0] ?? 0) + 1, cells: [] });
    if (isInCell) tables.at(-1)?.at(-1)?.cells.push(cellOf(token));
    isInCell = token.type === 'td_open' || token.type === 'th_open';
  }
  return tables;
}

/** The tables that have the clearest header, as one sheet. Nothing, for a text that holds no Markdown table. */
export function markdownSheet(source: string): (Sheet & { readonly notes: readonly Phrase[] }) | undefined {
  const written = source.split('\n').map((line) => line.trim().replace(/^(?:```|~~~).*/, ''));
  if (!written.some(isRule)) return undefined;
  const tables = tablesIn(written.join('\n')).flatMap(([header, ...rows]) =>
    header ? { header, rows, known: knownHeaders(header) } : [],
  );
  const [best] = tables.toSorted((one, other) => other.known - one.known);
  if (!best) return undefined;
  const { header, known } = best;
  const alike = tables.filter((table) => table.header.cells.join() === header.cells.join());
  const lines = alike.flatMap(({ rows }) => rows);
  // Markdown drops the cells that stand past the header's without a word.
  const widthOf = ({ number }: Line): number =>
    (written[number - 1] ?? '').replace(/^\||(?<!\\)\|$/g, '').split(/(?<!\\)\|/).length;
  const tooWide = lines.find((line) => widthOf(line) > header.cells.length);
  if (tooWide) throw refusal(text.extraBar, { row: tooWide.number });
  const notes = tables
    .filter((table) => !alike.includes(table))
    .map((table) => phrase(text.otherTable, { row: table.header.number }));
  return { header, known, lines: lines.filter(holdsAnything), notes };
}
