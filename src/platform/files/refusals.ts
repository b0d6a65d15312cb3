import { refusal, type UserError } from '../i18n/user-error.ts';
import { megabytes } from './limits.ts';
import { openFileText } from './words/open-file.ts';

export function tooBig(maxBytes: number): UserError {
  return refusal(openFileText.fileTooBig, { megabytes: megabytes(maxBytes) });
}

/** The same refusal, with the name of the file that it is about. */
export function inFile(path: string, { phrase }: UserError): UserError {
  return refusal(openFileText.inFile, { path, problem: phrase });
}
