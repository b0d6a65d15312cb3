import type { PackFiles } from '../../../packs/pack.ts';
import { findStepFiles, type StepFiles } from '../../../packs/editing/step-files.ts';
import { STEP_KINDS } from '../../../steps/kinds.ts';

export function stepFilesOf(files: PackFiles, id: string): StepFiles {
  return findStepFiles(STEP_KINDS, files, id);
}
