import type { StepProof } from '../../packs/prove.ts';

export { gradeByChecks as grade } from '../../packs/grade.ts';

export function prove(proof: StepProof): Promise<void> {
  return proof.tryAnswers();
}
