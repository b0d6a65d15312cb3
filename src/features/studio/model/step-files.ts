import { readField } from '../../../packs/editing/yaml-edit.ts';
import { asFields, asList, type Fields } from '../../../packs/unknown-values.ts';
import type { PackFiles } from '../../../packs/pack.ts';
import { findStepFiles, type StepFiles } from '../../../packs/editing/step-files.ts';
import { STEP_KINDS } from '../../../steps/kinds.ts';

export function stepFilesOf(files: PackFiles, id: string): StepFiles {
  return findStepFiles(STEP_KINDS, files, id);
}

export function checksIn(files: PackFiles, stepYaml: string): Fields[] {
  return asList(readField(files, stepYaml, ['checks'])).map(asFields);
}
