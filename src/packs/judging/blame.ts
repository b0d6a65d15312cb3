import { isPackFault } from '../verdict.ts';
import type { FaultOrigin } from './fault-origin.ts';
import type { CheckFailure, Judging } from './judge.ts';
import { CHECK_MEMBERS } from './check-members.ts';
import { packFault, solutionFile } from './pack-fault.ts';

/** A mistyped name is the pack's fault even on a path that the solution never takes. */
function isTypo({ unknownName, text = '' }: FaultOrigin, { exercise }: Judging): boolean {
  const members = [...text.matchAll(/(?<![.\w])check\.(\w+)\(/g)].map(([, name = '']) => name);
  if (members.some((name) => !CHECK_MEMBERS.some((member) => member === name))) return true;
  if (unknownName === undefined) return false;
  const solution = exercise.program ?? exercise.solution.source;
  const isAskedFor = solution.split(/[^\p{L}\p{N}_$]+/u).includes(unknownName);
  return !isAskedFor;
}

/**
 * Gives the pack's fault when a failure is one, and otherwise the failure. An error inside the pack's code may come from
 * what the answer handed to it, so it is the pack's only if the solution runs into one too.
 */
export async function withBlame(
  finding: CheckFailure,
  judging: Judging,
  judgeSolution: () => Promise<CheckFailure | undefined>,
): Promise<CheckFailure> {
  const { exercise, kind } = judging;
  // A file for a test has no solution to compare with.
  if (isPackFault(finding) || exercise.forTest) return finding;
  const { origin, problem } = finding;
  const isSupplied = exercise.program !== undefined;
  const file = `${exercise.id}/${kind.files.program}`;
  // A supplied program may throw on purpose, to refuse a map.
  if (isSupplied && problem && !origin && problem.kind !== 'thrown') return packFault(finding, file);
  if (origin && isTypo(origin, judging)) return packFault(finding, origin.file);
  const hasPackCode = isSupplied || Boolean(exercise.surroundings.support?.length);
  const mayWaitInPack = hasPackCode && finding.code === 'never-ends';
  const isInPack = origin ?? problem?.file ?? (isSupplied ? problem : undefined);
  if (!isInPack && !mayWaitInPack) return finding;
  const model = await judgeSolution();
  if (!model) return finding;
  const isShared = isPackFault(model) || model.origin || model.problem || model.code === finding.code;
  return isShared ? packFault(model, isSupplied ? file : solutionFile(judging)) : finding;
}
