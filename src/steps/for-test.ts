import { proofRequest } from '../packs/examples.ts';
import { expandDiffs } from '../packs/expand-diffs.ts';
import { findGiveaways } from '../packs/for-test/giveaways.ts';
import { buildTestFiles } from '../packs/for-test/test-files.ts';
import type { PackFiles, PackIssue } from '../packs/pack.ts';
import { withoutPractice } from '../packs/practice.ts';
import { ifStuck } from '../packs/stuck.ts';
import { uncheckedText } from '../packs/words/unchecked.ts';
import { phrase } from '../platform/i18n/message.ts';
import { refusal } from '../platform/i18n/user-error.ts';
import { StuckError, type JobRunner } from '../platform/workers/job-runner.ts';
import { guessText } from './code/words/guess.ts';
import type { StepJobs } from './jobs.ts';
import { STEP_KINDS } from './kinds.ts';
import { readPackOrRefuse, requireWhole } from './read-pack.ts';

/** Turns a whole pack's files into those that a learner may have in a test. Show its author `giveawaysIn` them. */
export async function testFilesOf(
  files: PackFiles,
  jobs: Pick<JobRunner<StepJobs>, 'run'>,
): Promise<PackFiles> {
  const pack = withoutPractice(requireWhole(readPackOrRefuse(files)));
  const given = await buildTestFiles({ kinds: STEP_KINDS, pack, files: expandDiffs(files).files }, ({ id }) =>
    jobs.run('examples', { pack, stepId: id }).catch((error: unknown) => {
      throw error instanceof StuckError ? refusal(uncheckedText.step, { step: id }) : error;
    }),
  );
  readPackOrRefuse(given);
  return given;
}

/** The steps that would be marked wrongly: each with its first fault, such as checks that its own solution fails, or as one that a guess passes. */
export async function faultsIn(
  whole: PackFiles,
  jobs: Pick<JobRunner<StepJobs>, 'run'>,
): Promise<PackIssue[]> {
  const pack = readPackOrRefuse(whole);
  const faults: PackIssue[] = [];
  for (const { id } of withoutPractice(pack).steps) {
    const unchecked = { file: `${id}/step.yaml`, line: 1, what: phrase(uncheckedText.step, { step: id }) };
    const [first] = await jobs.run('prove', proofRequest(pack, id)).catch(ifStuck([unchecked]));
    if (first) faults.push(first);
    else if ((await jobs.run('guess', { pack, stepId: id }).catch(ifStuck(undefined))) !== undefined)
      faults.push({ file: `${id}/step.yaml`, line: 1, what: phrase(guessText.inTest) });
  }
  return faults;
}

/** The files among `given` that still show a solution of the whole pack, as warnings for its author. */
export function giveawaysIn(whole: PackFiles, given: PackFiles): PackIssue[] {
  return findGiveaways(STEP_KINDS, withoutPractice(readPackOrRefuse(whole)), whole, given);
}
