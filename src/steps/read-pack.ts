import { packReader } from '../packs/read-pack.ts';
import { STEP_KINDS } from './kinds.ts';
import type { PackFiles, Pack, PackIssue } from '../packs/pack.ts';
import { refusal } from '../platform/i18n/user-error.ts';
import { forTestText } from '../packs/words/for-test.ts';
import { packFileText } from '../packs/words/pack-file.ts';

export const readPack = packReader(STEP_KINDS);

/** For those who use a pack and cannot mend it: the first fault is a refusal. */
export function readPackOrRefuse(files: PackFiles): Pack {
  const reading = readPack(files);
  if (reading.pack) return reading.pack;
  const { file, line, what } = reading.issues[0] as PackIssue;
  throw refusal(packFileText.unsound, { file, line, problem: what });
}

/** For whatever marks or proves, which a file for a test cannot do. */
export function requireWhole(pack: Pack): Pack {
  if (pack.forTest) throw refusal(forTestText.notWhole);
  return pack;
}
