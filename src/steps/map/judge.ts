import type { StepProof } from '../../packs/prove.ts';
import type { MapSettings } from './kind.ts';

export { gradeByChecks as grade } from '../../packs/grade.ts';

export function prove(proof: StepProof<MapSettings>): Promise<void> {
  const keys = proof.judging.exercise.settings.goal || '';
  return proof.tryAnswers((_file, answer) => proof.noteProblems(proof.step.program, answer, keys));
}
