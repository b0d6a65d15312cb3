import { phrase } from '../platform/i18n/message.ts';
import type { Step } from './pack.ts';
import { isPackFault, PACK_FAULT, type Failure, type Verdict } from './verdict.ts';
import { hiddenText } from './words/hidden.ts';

/** The code that a learner gets for any failure of a hidden check. */
const HIDDEN_FAILURE = 'hidden-check';

/** Not even an error is told, since a program can throw its input. A known mistake's message is no part of the check. */
function disguised(failure: Failure): Failure {
  if (isPackFault(failure)) return { code: PACK_FAULT, what: phrase(hiddenText.packFault) };
  const { mistake, advice } = failure;
  return {
    code: HIDDEN_FAILURE,
    what: phrase(hiddenText.fails),
    ...(mistake !== undefined && { mistake, advice }),
  };
}

/** The verdict with nothing of a hidden check but whether it passed. */
export function forLearner({ checks }: Pick<Step, 'checks'>, verdict: Verdict): Verdict {
  const { failure, checksPassed } = verdict;
  // With no result for each check, the answer was refused before any of them ran.
  return failure && verdict.checks && checks[checksPassed]?.hidden
    ? { ...verdict, failure: disguised(failure) }
    : verdict;
}
