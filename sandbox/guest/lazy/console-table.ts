import type { Tools } from './tools.ts';

/** Room for the largest screen or map. */
const MOST_ROWS = 1000;
const MOST_COLUMNS = 256;
const LONGEST_CELL = 60;
const VALUES = 'Values';

function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

function entriesOf(data: object): [key: unknown, value: unknown][] {
  if (data instanceof Map) return [...data];
  return Object.entries(data instanceof Set ? [...data] : data);
}

/** The lines of `console.table`: a row for each element or field of `data`. */
export function tableLines(data: object, wanted: unknown, { show, showText }: Tools): string[] {
  const oneLine = (text: string): string => text.replace(/\n\s*/g, ' ');
  const entries = entriesOf(data);
  const found = new Set<string>();
  const rows = entries.slice(0, MOST_ROWS).map(([key, row]) => {
    const cells = new Map<string, unknown>(isObject(row) ? Object.entries(row) : [[VALUES, row]]);
    for (const column of cells.keys()) found.add(column);
    return { key, cells };
  });
  const allColumns = Array.isArray(wanted) ? wanted.map(String) : [...found];
  const columns = allColumns.slice(0, MOST_COLUMNS);
  const more = allColumns.length > MOST_COLUMNS ? ['…'] : [];
  const head = ['(index)', ...columns.map((column) => showText(column, LONGEST_CELL)), ...more].map(oneLine);
  const body = rows.map(({ key, cells }) => {
    const texts = columns.map((column) => (cells.has(column) ? show(cells.get(column), LONGEST_CELL) : ''));
    return [showText(key, LONGEST_CELL), ...texts, ...more].map(oneLine);
  });
  if (entries.length > MOST_ROWS) body.push(head.map(() => '…'));

  const widths = head.map((title, index) =>
    Math.max(title.length, ...body.map((row) => row[index]?.length ?? 0)),
  );
  const write = (row: string[]): string =>
    row
      .map((cell, index) => cell.padEnd(widths[index] ?? 0))
      .join(' | ')
      .trimEnd();
  return [write(head), widths.map((width) => '-'.repeat(width)).join('-+-'), ...body.map(write)];
}
