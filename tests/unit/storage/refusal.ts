import { UserError } from '../../../src/platform/i18n/user-error.ts';
import { openFileText } from '../../../src/platform/files/words/open-file.ts';
import { transferText } from '../../../src/platform/transfer/words/transfer.ts';

function keyOf(error: unknown) {
  if (!(error instanceof UserError)) throw error;
  const messages = Object.entries({ ...openFileText, ...transferText });
  return messages.find(([, message]) => message === error.phrase.message)?.[0];
}

/** The catalogue key of the message that `action` is refused with. */
export function refusalOf(action: () => unknown) {
  try {
    action();
  } catch (error) {
    return keyOf(error);
  }
  return 'accepted';
}

export const rejectionOf = (result: Promise<unknown>) => result.then(() => 'accepted', keyOf);
