import type { Pack, Step } from '../../packs/pack.ts';
import { isPackFault } from '../../packs/verdict.ts';
import type { Locale } from '../../platform/i18n/locale.ts';
import type { Store } from '../../platform/storage/store.ts';
import { progressId, timeAfter, type Content, type Pass } from '../../platform/storage/work.ts';
import type { JobRunner } from '../../platform/workers/job-runner.ts';
import { answerToJudge, exerciseOf } from '../../steps/exercise.ts';
import type { StepJobs } from '../../steps/jobs.ts';
import { checksFingerprint, earlierAttempts, isSameAnswer, passOf } from '../../steps/passes.ts';
import type { Attempt, StepRecords } from '../../steps/passes.ts';
import { storedProject, storedRecords } from './step-records.ts';

/** Holds a step's pass against its present checks, and stores what comes of it. `locale` serves where the pass has none. */
export async function recheckStep(
  store: Store,
  pack: Pack,
  step: Step,
  judge: Pick<JobRunner<StepJobs>, 'run'>,
  locale: Locale,
): Promise<void> {
  const [records, project] = await Promise.all([
    storedRecords(store, pack, step.id),
    storedProject(store, pack, step),
  ]);
  const { pass: before, passedAt = 0 } = records.progress ?? {};
  const checkedAt = timeAfter(before?.checkedAt);
  const keep = async (pass: Pass): Promise<void> => {
    await store.updateProgress(progressId(pack.id, step.id), { pass: { ...pass, checkedAt } });
  };
  const language = before?.locale ?? locale;
  const exercise = exerciseOf(pack, step, language);
  let isUndecided = false;
  for (const attempt of attemptsToTry(step, records, project, language)) {
    const answer = answerToJudge(step, attempt.content, attempt.project);
    const { passed, failure } = await judge.run('grade', { exercise, answer });
    if (passed) return keep(passOf(pack, step, attempt, before?.content ? before.at : passedAt));
    isUndecided ||= isPackFault(failure);
  }
  // A fault in the new checks says nothing about the answer, and takes no pass away.
  if (isUndecided) return;
  // With no text it has the time 0, so that any pass whose text is known wins a merge.
  const checks = checksFingerprint(pack, step, language);
  return keep({ at: 0, ...before, locale: language, checks, checkedAt, holds: false });
}

/** The latest text comes first: if that passes, it is the one to go on from. */
function attemptsToTry(step: Step, records: StepRecords, project: Content, locale: Locale): Attempt[] {
  const earlier = earlierAttempts(records, project, locale);
  if (!records.work) return earlier;
  const latest = { content: records.work.content, project, locale };
  return [latest, ...earlier.filter((attempt) => !isSameAnswer(step, attempt, latest))];
}
