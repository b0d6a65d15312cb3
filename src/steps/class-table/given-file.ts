import type { GivenFile } from '../../packs/step-kind.ts';
import { phrase } from '../../platform/i18n/message.ts';
import { classImportText } from './words/class-import.ts';
import { EMPTY_TABLE, type ClassTable } from './model/table.ts';
import { importRows } from './model/import-rows.ts';

/** A table may also come from a spreadsheet. */
export async function readGiven(file: GivenFile): Promise<ClassTable | undefined> {
  const text = await file.text();
  const isYaml = /\.ya?ml(\.diff)?$/i.test(file.path) || /^classes:\s*\n\s*- /m.test(text);
  if (isYaml) return undefined;
  const { classes, leftOut, notes } = importRows(text);
  for (const { index, header } of leftOut)
    file.warn(phrase(classImportText.columnLeftOut, { number: index + 1, header }));
  for (const note of notes) file.warn(note);
  return { ...EMPTY_TABLE, classes };
}
