import type { Locale } from '../i18n/locale.ts';

/** A spreadsheet would run such a cell as a formula, unless an apostrophe comes first. */
const FORMULA = /^'*\s*[=+\-@]/;

/** CSV as Excel opens it in that language: Romanian and French keep the comma for decimals, and part cells with `;`. */
export function writeCsv(rows: readonly (readonly (string | number)[])[], locale: Locale): string {
  const [separator, point] = locale === 'en' ? [',', '.'] : [';', ','];
  const write = (cell: string | number): string => {
    if (typeof cell === 'number') return String(cell).replace('.', point);
    const text = FORMULA.test(cell) ? `'${cell}` : cell;
    return /[",;\t\r\n]|^ | $/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  };
  // Without the mark, Excel takes UTF-8 for the system's old code page.
  return `\uFEFF${rows.map((row) => `${row.map(write).join(separator)}\r\n`).join('')}`;
}

/** A cell without the apostrophe that `writeCsv` puts before what looks like a formula. */
export function withoutGuard(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}
