import type { Verdict } from '../../packs/verdict.ts';
import type { Content } from '../../platform/storage/work.ts';
import type { Judging } from '../../packs/judging/judge.ts';
import { gradeByChecks, programSignature } from '../../packs/grade.ts';
import type { StepProof } from '../../packs/prove.ts';
import type { CodeSettings } from './kind.ts';
import { compile } from '../../language/compile.ts';
import { phrase } from '../../platform/i18n/message.ts';
import { screenToRows } from '../../../sandbox/screen.ts';
import { recordFrames } from '../../runs/record-frames.ts';
import { functionsNamed } from './functions.ts';
import { gradePointByPoint, isPointByPoint } from './point-by-point.ts';
import { holeText } from './words/holes.ts';

export { findGuess } from './guess/find-guess.ts';
export { findHoles } from './holes.ts';

export function grade(answer: Content, judging: Judging): Promise<Verdict> {
  return gradePointByPoint(answer.source, judging.exercise, (source) =>
    gradeByChecks({ ...answer, source }, judging, programSignature),
  );
}

export async function prove(proof: StepProof<CodeSettings>): Promise<void> {
  const { settings, solution, surroundings, translations } = proof.judging.exercise;
  for (const name of settings.teaches ?? []) {
    if (functionsNamed(name, solution.source, surroundings.language).length === 0)
      proof.note(undefined, phrase(holeText.notInSolution, { name }));
  }
  await proof.tryAnswers((file, answer) => proof.noteProblems(file, answer, settings.goal || ''));
  for (const text of translations) {
    if (!compile({ ...surroundings, text }).compiled)
      await proof.noteProblems(proof.step.solution, { source: text });
  }
}

/** With no solution there is no goal to film, and nothing to tell from whether shapes are allowed. */
export function fieldsForTest({ exercise }: Judging<CodeSettings>): Partial<CodeSettings> {
  return { goal: false, pointByPoint: isPointByPoint(exercise) };
}

/** Only a goal that stands still: one moment of a film would mislead. */
export async function goalPicture({
  sandbox,
  exercise,
}: Judging<CodeSettings>): Promise<string[] | undefined> {
  const { settings, surroundings, solution } = exercise;
  if (settings.goal === false) return undefined;
  const source = { ...surroundings, text: solution.source };
  const [frame, next] = await recordFrames(sandbox, { source, keys: settings.goal });
  return frame && !next && frame.screen.points.some(Boolean) ? screenToRows(frame.screen) : undefined;
}
