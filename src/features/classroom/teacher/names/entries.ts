import { CLASSROOM_LIMITS } from '../../api/limits.ts';
import { nameKey, tidyName } from '../../api/names.ts';
import { looksLikeName, nameIn } from './cell-name.ts';
import { isHeader, type Layout } from './layout.ts';
import type { Table } from './read-table.ts';

/** What the teacher changed in one row of the preview. */
export interface Correction {
  readonly name?: string;
  readonly isChosen?: boolean;
}

/** One row of the list. Every row has one, so that nobody is left out unseen. */
export interface Entry {
  readonly name: string;
  readonly isChosen: boolean;
  /** The name under which they are added. It has a number where another learner has theirs. */
  readonly addedAs: string;
  readonly remark?: 'not-a-name' | 'in-class' | 'namesake' | 'bad-length';
}

function numbered(name: string, number: number): string {
  return number === 1 ? name : `${name} (${number})`;
}

function freeName(name: string, ...taken: ReadonlySet<string>[]): string {
  let number = 1;
  while (taken.some((keys) => keys.has(nameKey(numbered(name, number))))) number++;
  return numbered(name, number);
}

export function entriesOf(
  table: Table,
  { firstRow, columns }: Layout,
  namesInClass: readonly string[] = [],
  corrections: ReadonlyMap<number, Correction> = new Map(),
): Entry[] {
  const inClass = new Set(namesInClass.map(nameKey));
  const listed = new Set<string>();

  return table.map((row, index): Entry => {
    const correction = corrections.get(index) ?? {};
    const parts = columns.map((column) => nameIn(row[column] ?? '')).filter((part) => /\p{L}/u.test(part));
    const read = parts.join(' ');
    const name = tidyName(
      correction.name ?? (read || (row.map(nameIn).find((cell) => /\p{L}/u.test(cell)) ?? '')),
    );
    const isName = index >= firstRow && looksLikeName(read) && !isHeader(parts);
    if (!(correction.isChosen ?? isName))
      return { name, addedAs: name, isChosen: false, remark: isName ? undefined : 'not-a-name' };

    // A list that is pasted again finds each namesake under the number that they got the first time.
    const inList = freeName(name, listed);
    if (inClass.has(nameKey(inList)) && !correction.isChosen) {
      listed.add(nameKey(inList));
      return { name, addedAs: inList, isChosen: false, remark: 'in-class' };
    }
    const addedAs = freeName(name, listed, inClass);
    listed.add(nameKey(addedAs));
    if (name === '' || [...addedAs].length > CLASSROOM_LIMITS.nameLength)
      return { name, addedAs, isChosen: true, remark: 'bad-length' };
    return { name, addedAs, isChosen: true, remark: addedAs === name ? undefined : 'namesake' };
  });
}
