import Papa from 'papaparse';
import type { Locale } from '../i18n/locale.ts';

/** A spreadsheet would run such a cell as a formula, unless an apostrophe comes first. */
const FORMULA = /^'*\s*[=+\-@]/;
const ENGLISH_SIGNS = { delimiter: ',', point: '.' };
const CONTINENTAL_SIGNS = { delimiter: ';', point: ',' };

function withGuard(cell: string): string {
  return FORMULA.test(cell) ? `'${cell}` : cell;
}

/** A spreadsheet in another language would split the cell there, and the rest might be a formula. */
function holdsDelimiter(cell: string): boolean {
  return /[,;\t]/.test(cell) && !/^-?\d+,\d+$/.test(cell);
}

/** CSV as Excel opens it in that language: Romanian and French keep the comma for decimals, and part cells with `;`. */
export function writeCsv(rows: readonly (readonly (string | number)[])[], locale: Locale): string {
  const { delimiter, point } = locale === 'en' ? ENGLISH_SIGNS : CONTINENTAL_SIGNS;
  // papaparse's own guard would also turn the number `-1,5` into text.
  const written = (cell: string | number): string =>
    typeof cell === 'number' ? String(cell).replace('.', point) : withGuard(cell);
  const lines = Papa.unparse(
    rows.map((row) => row.map(written)),
    { delimiter, quotes: holdsDelimiter },
  );
  // Without the mark, Excel takes UTF-8 for the system's old code page.
  return `\uFEFF${lines}\r\n`;
}

/** A cell without the apostrophe that `writeCsv` puts before what looks like a formula. */
export function withoutGuard(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}
