import { StepProof } from '../../packs/prove.ts';
import type { GivenFile } from '../../packs/step-kind.ts';
import { EMPTY_TABLE, type ClassTable } from './model/table.ts';
import { importRows } from './model/import-rows.ts';

export { gradeByChecks as grade } from '../../packs/grade.ts';

export function prove(proof: StepProof): Promise<void> {
  return proof.tryAnswers();
}

/** A table may also come from a spreadsheet. */
export async function readAnswer(file: GivenFile): Promise<ClassTable | undefined> {
  const text = await file.text();
  const isYaml = /\.ya?ml(\.diff)?$/i.test(file.path) || /^classes:\s*\n\s*- /m.test(text);
  return isYaml ? undefined : { ...EMPTY_TABLE, classes: importRows(text) };
}
