import type { GivenFile } from '../../packs/step-kind.ts';
import { EMPTY_TABLE, type ClassTable } from './model/table.ts';
import { importRows } from './model/import-rows.ts';

/** A table may also come from a spreadsheet. */
export async function readGiven(file: GivenFile): Promise<ClassTable | undefined> {
  const text = await file.text();
  const isYaml = /\.ya?ml(\.diff)?$/i.test(file.path) || /^classes:\s*\n\s*- /m.test(text);
  return isYaml ? undefined : { ...EMPTY_TABLE, classes: importRows(text) };
}
