import { stepYaml } from '../../../packs/editing/draft-files.ts';
import { stepIdsOf } from '../../../packs/editing/step-files.ts';
import { readField } from '../../../packs/editing/yaml-edit.ts';
import type { Pack, PackFiles } from '../../../packs/pack.ts';
import { readPack } from '../../../steps/read-pack.ts';
import { removeStep } from './steps.ts';

export interface FinishedSteps {
  /** Missing when the pack has a fault of its own, or no step that can be read. */
  readonly pack?: Pack;
  /** The steps that were left out, each with its title as it is written. */
  readonly unfinished: readonly { readonly id: string; readonly title: unknown }[];
}

/** A draft without the steps that cannot be read yet. */
export function finishedSteps(files: PackFiles): FinishedSteps {
  const reading = readPack(files);
  if (reading.pack) return { pack: reading.pack, unfinished: [] };
  const { issues } = reading;
  const ids = stepIdsOf(files).filter((id) => issues.some(({ file }) => file.startsWith(`${id}/`)));
  return {
    pack: readPack(ids.reduce(removeStep, files)).pack,
    unfinished: ids.map((id) => ({ id, title: readField(files, stepYaml(id), ['title']) })),
  };
}
