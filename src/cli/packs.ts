import { join } from 'node:path';
import { packCommandText } from './words/cli.ts';
import type { Locale } from '../platform/i18n/locale.ts';
import { say } from '../platform/i18n/message.ts';
import { refusal } from '../platform/i18n/user-error.ts';
import type { Pack, PackFiles, PackIssue, Step } from '../packs/pack.ts';
import { isPackFolder, packFoldersIn, readPackFolder } from '../server/pack-folder.ts';
import { PACK_LIMITS } from '../packs/limits.ts';
import { readPackFile } from '../packs/pack-file.ts';
import { isFile, readAs } from './files.ts';
import { packagePath } from './package-path.ts';
import { readPack } from '../steps/read-pack.ts';

/** The pack is at fault, and not the call. */
export class UnsoundPack extends Error {
  constructor(readonly issues: readonly PackIssue[]) {
    super('The pack is unsound.');
  }
}

/** A folder or a file of that name comes before a shipped pack. Gives nothing when there is neither. */
export async function findPackFiles(name: string): Promise<PackFiles | undefined> {
  if (await isPackFolder(name)) return readPackFolder(name);
  if (isFile(name)) return readAs(name, PACK_LIMITS.bytes, readPackFile);
  const shipped = packagePath('lessons');
  return (await packFoldersIn(shipped)).includes(name) ? readPackFolder(join(shipped, name)) : undefined;
}

export async function openPackFiles(name: string): Promise<PackFiles> {
  const files = await findPackFiles(name);
  if (files) return files;
  throw refusal(packCommandText.noSuchPack, {
    name,
    packs: (await packFoldersIn(packagePath('lessons'))).join(', '),
  });
}

export function packOf(files: PackFiles): Pack {
  const reading = readPack(files);
  if (!reading.pack) throw new UnsoundPack(reading.issues);
  return reading.pack;
}

export function splitStepName(name: string): { packName: string; stepId: string } {
  const [, packName = name, stepId = ''] = /^(.+)[/\\]([^/\\]+)[/\\]?$/.exec(name) ?? [];
  return { packName, stepId };
}

export function stepOf(pack: Pack, id: string): Step {
  const step = pack.steps.find((candidate) => candidate.id === id);
  if (step) return step;
  throw refusal(packCommandText.noSuchStep, {
    step: id,
    steps: pack.steps.map((other) => other.id).join(', '),
  });
}

export function describeIssue(locale: Locale, { file, line, field, what }: PackIssue): string {
  return `${file}:${line}: ${field ? `${field}: ` : ''}${say(locale, what)}`;
}

export function issueAsJson(locale: Locale, { file, line, field, what }: PackIssue): object {
  return { file, line, field, message: say(locale, what) };
}
