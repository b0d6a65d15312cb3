import type { Pack, PackFiles } from '../../../packs/pack.ts';
import { faultOf, type DraftFault } from './faults.ts';
import { stepIdsOf } from '../../../packs/editing/step-files.ts';
import { removeStep } from './steps.ts';
import { readPack } from '../../../steps/read-pack.ts';

export interface ReadablePart {
  /** The steps that are well formed, if there are any. */
  readonly pack?: Pack;
  /** Why the others were left out. Without any, `pack` is the whole draft. */
  readonly faults: readonly DraftFault[];
}

/** One unfinished step should not keep the others from being tried and proved. */
export function readablePart(files: PackFiles): ReadablePart {
  const reading = readPack(files);
  if (reading.pack) return { pack: reading.pack, faults: [] };
  const faults = reading.issues.map((issue) => faultOf(files, issue));
  const rest = faults.reduce(
    (all, { stepId }) => (stepId === undefined ? all : removeStep(all, stepId)),
    files,
  );
  const isShorter = stepIdsOf(rest).length < stepIdsOf(files).length;
  return { pack: isShorter ? readablePart(rest).pack : undefined, faults };
}
