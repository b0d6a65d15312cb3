import { LIMITS } from '../../../sandbox/limits.ts';
import { programsText } from './words/programs.ts';
import { PACK_LIMITS } from '../../packs/limits.ts';
import { fileNameFor } from '../../platform/files/file-name.ts';
import { decodeProgramFile } from '../../platform/files/text-file.ts';
import { noteCopy } from '../../platform/storage/copy-reminder.ts';
import { learnerName } from '../../platform/storage/people.ts';
import {
  exportWorkFile,
  isWorkFile,
  parseWorkFile,
  WORK_FILE_EXTENSION,
} from '../../platform/transfer/work-file.ts';
import { bytesOf, download } from '../../platform/ui/files.ts';
import { go } from '../../platform/ui/address.ts';
import { t } from '../../platform/ui/settings.ts';
import { storeReady } from '../../platform/ui/stored.ts';
import { TRANSFER_LIMITS } from '../../platform/transfer/limits.ts';

/** Gives the file's name. No page can know whether the browser then saved it. */
export async function downloadAllWork(learner = learnerName()): Promise<string> {
  const name = fileNameFor(learner || t(programsText.workFileName), WORK_FILE_EXTENSION);
  download(name, await exportWorkFile(await storeReady, learner));
  noteCopy();
  return name;
}

/** A pack is offered; a work file is merged into what is here; any other file becomes a new program. */
export async function openFile(file: File): Promise<void> {
  const store = await storeReady;
  if (/\.(aprindepack|zip)\b/i.test(file.name)) {
    const [{ offerPack }, { readPackFile }] = await Promise.all([
      import('../pack-library/import-pack.ts'),
      import('../../packs/pack-file.ts'),
    ]);
    return offerPack(await readPackFile(await bytesOf(file, PACK_LIMITS.bytes)));
  }
  if (await isWorkFile(file)) {
    const records = await parseWorkFile(await bytesOf(file, TRANSFER_LIMITS.workFileBytes));
    return (await import('./import/open-work-file.ts')).openWorkFile(store, records);
  }
  const content = /\.(pseudo|csv|tsv|md|mmd)(\.txt)?$/i.test(file.name)
    ? await (await import('./class-project/project-file.ts')).projectOfFile(file)
    : { source: await decodeProgramFile(await bytesOf(file, LIMITS.sourceBytes)) };
  if (!content) return;
  const work = await store.createProgram(
    file.name.replace(/(?<=.)(\.(js|pseudo|csv|tsv|md|mmd|txt))+$/i, ''),
    content,
  );
  go(work.id);
}
