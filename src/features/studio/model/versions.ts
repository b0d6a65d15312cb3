import type { GivenOut } from '../../../packs/draft-field.ts';
import { PACK_YAML } from '../../../packs/editing/draft-files.ts';
import { withField } from '../../../packs/editing/yaml-edit.ts';
import { packChecksum } from '../../../packs/pack-versions.ts';
import type { PackFiles } from '../../../packs/pack.ts';
import { versionOf } from './new-pack.ts';

export function stampOf(files: PackFiles): GivenOut {
  return { version: versionOf(files), checksum: packChecksum(files) };
}

export function withVersionAtLeast(files: PackFiles, version: number): PackFiles {
  return versionOf(files) >= version ? files : withField(files, PACK_YAML, ['version'], version);
}

/** Files that differ from the last that were given out get a number above all that learners may hold. */
export function numberedToGive(files: PackFiles, given: readonly GivenOut[]): PackFiles {
  const highest = Math.max(0, ...given.map(({ version }) => Number(version) || 0));
  const now = stampOf(files);
  const isLastGiven = given.some(({ version, checksum }) => version === highest && checksum === now.checksum);
  return isLastGiven ? files : withVersionAtLeast(files, highest + 1);
}
