import type { Step } from '../packs/pack.ts';
import { checksum } from '../platform/files/checksum.ts';
import type { Content } from '../platform/storage/work.ts';
import { copyOf } from './exercise.ts';
import { kindOf } from './kinds.ts';
import type { StepRecords } from './passes.ts';

/** Two writes this close came from one click. */
const ONE_CLICK_MS = 250;

/** Tells a start again later, whatever has become of the starter or the answer that it was made from. */
export function startChecksum(step: Step, content: Content): string {
  const answer = kindOf(step).answer.read(copyOf(content));
  return checksum(JSON.stringify(typeof answer === 'string' ? answer.trim() : (answer ?? null)));
}

/** The checksums of the texts that a step was given to start from. */
export function knownStarts(step: Step, records: StepRecords): readonly string[] {
  return records.progress?.starts ?? inferredStarts(step, records).map((start) => startChecksum(step, start));
}

/** Release 1 noted none. But it stored a start only at Check or Reset, and both left a version at that moment. */
function inferredStarts(step: Step, { work, versions }: StepRecords): Content[] {
  if (!work) return [];
  const isNear = (first: number, second: number): boolean => Math.abs(first - second) <= ONE_CLICK_MS;
  const checkedAtOnce = versions.filter(({ reason, at }) => reason === 'run' && isNear(at, work.createdAt));
  // Taking over a map is a reset too, but leaves the answer as it was.
  const wasReset = versions.some(
    ({ reason, at, content }) =>
      reason === 'reset' &&
      isNear(at, work.updatedAt) &&
      startChecksum(step, content) !== startChecksum(step, work.content),
  );
  return [...checkedAtOnce.map(({ content }) => content), ...(wasReset ? [work.content] : [])];
}
