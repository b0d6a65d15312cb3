import { StepProof } from '../../packs/prove.ts';
import type { MapSettings } from './kind.ts';
import type { GivenFile } from '../../packs/step-kind.ts';
import type { GridMap } from '../../../sandbox/program.ts';

export { gradeByChecks as grade } from '../../packs/grade.ts';

export function prove(proof: StepProof<MapSettings>): Promise<void> {
  const keys = proof.judging.exercise.settings.goal || '';
  return proof.tryAnswers((_file, answer) => proof.noteProblems(proof.step.program, answer, keys));
}

export function readAnswer(file: GivenFile): Promise<GridMap> {
  return file.map();
}
