import { fieldIssue } from '../packs/field-issue.ts';
import type { Pack, PackFiles, PackIssue } from '../packs/pack.ts';
import { STEP_KINDS } from './kinds.ts';

/** What the kinds of step find wrong in a whole pack, with nothing run. */
export async function kindFaults(files: PackFiles, pack: Pack): Promise<PackIssue[]> {
  const faults = await Promise.all(STEP_KINDS.map(async (kind) => (await kind.review?.(pack)) ?? []));
  return faults.flat().map(({ file, path, what }) => fieldIssue(files, file, path, what));
}
