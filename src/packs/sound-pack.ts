import { packFileText } from './words/pack-file.ts';
import { refusal } from '../platform/i18n/user-error.ts';
import type { Pack, PackFiles, PackIssue } from './pack.ts';
import { readPack } from './read-pack.ts';

/** For those who use a pack and cannot mend it: the first fault is a refusal. */
export function readPackOrRefuse(files: PackFiles): Pack {
  const reading = readPack(files);
  if (reading.pack) return reading.pack;
  const { file, line, what } = reading.issues[0] as PackIssue;
  throw refusal(packFileText.unsound, { file, line, problem: what });
}
