import { phrase } from '../../platform/i18n/message.ts';
import { endingOf } from '../step-kind.ts';
import { isPackFault, PACK_FAULT, type Failure } from '../verdict.ts';
import { blameText } from '../words/blame.ts';
import type { CheckFailure, Judging } from './judge.ts';

export function solutionFile({ exercise, kind }: Judging): string {
  const ending = endingOf(kind, exercise.surroundings.language ?? 'javascript');
  return `${exercise.id}/${kind.files.solution}.${ending}`;
}

/** A fault of the pack is no verdict on the answer. `file` is the program that ran, unless the failure knows better. */
export function packFault(failure: CheckFailure, file: string): Failure {
  if (isPackFault(failure)) return failure;
  const { problem, origin } = failure;
  const found = origin ?? {
    file: problem?.file ?? file,
    line: problem?.line,
    what: (problem ?? failure).what,
  };
  const { line, what } = found;
  const where =
    line === undefined
      ? phrase(blameText.inFile, { file: found.file, what })
      : phrase(blameText.onLine, { file: found.file, line, what });
  return { code: PACK_FAULT, place: found.file, what: phrase(blameText.packFault, { problem: where }) };
}
