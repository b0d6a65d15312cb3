import { LIMITS } from '../../../../sandbox/limits.ts';
import { EMPTY_TABLE } from '../../../steps/class-table/model/table.ts';
import { decodeProgramFile } from '../../../platform/files/text-file.ts';
import type { Content } from '../../../platform/storage/work.ts';
import { bytesOf } from '../../../platform/ui/files.ts';
import { readCodeTable } from './code-table.ts';
import { rowsOfFile } from '../../../steps/class-table/view/table-transfer.ts';

/** The project that a `.csv` or a `.pseudo` file starts. */
export async function projectOfFile(file: File): Promise<Content> {
  if (/\.csv(\.txt)?$/i.test(file.name))
    return { source: '', answer: { ...EMPTY_TABLE, classes: await rowsOfFile(file) } };
  const source = await decodeProgramFile(await bytesOf(file, LIMITS.sourceBytes));
  const table = await readCodeTable(source);
  return { source, answer: typeof table === 'string' ? EMPTY_TABLE : table };
}
