import { LIMITS } from '../../../../sandbox/limits.ts';
import { EMPTY_TABLE } from '../../../steps/class-table/model/table.ts';
import { decodeProgramFile } from '../../../platform/files/text-file.ts';
import type { Content } from '../../../platform/storage/work.ts';
import { bytesOf } from '../../../platform/ui/files.ts';
import { readCodeTable } from './code-table.ts';
import { rowsOfFile } from '../../../steps/class-table/view/table-transfer.ts';
import { contentOf } from '../../../platform/storage/content-field.ts';
import { tableField } from '../../../steps/class-table/table-field.ts';

/** The project that a `.pseudo` file or a table starts. Nothing, when the learner gives up. */
export async function projectOfFile(file: File): Promise<Content | undefined> {
  if (!/\.pseudo(\.txt)?$/i.test(file.name)) {
    const classes = await rowsOfFile(file);
    return classes && contentOf(tableField.write({ ...EMPTY_TABLE, classes }));
  }
  const source = await decodeProgramFile(await bytesOf(file, LIMITS.sourceBytes));
  const table = await readCodeTable(source);
  return contentOf({ source }, tableField.write(typeof table === 'string' ? EMPTY_TABLE : table));
}
