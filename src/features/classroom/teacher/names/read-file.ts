import { decodeTextFile } from '../../../../platform/files/text-file.ts';
import { openFileText } from '../../../../platform/files/words/open-file.ts';
import { refusal, UserError } from '../../../../platform/i18n/user-error.ts';
import { namesText } from '../words/names.ts';
import { LIST_LIMITS } from './read-table.ts';

export async function decodeListFile(bytes: Uint8Array): Promise<string> {
  try {
    return await decodeTextFile(bytes, LIST_LIMITS.bytes);
  } catch (error) {
    // The usual advice is meant for a program that was written in a word processor.
    const isWorkbook = error instanceof UserError && error.phrase.message === openFileText.fileIsDocument;
    throw isWorkbook ? refusal(namesText.workbook) : error;
  }
}
