import { UserError } from '../../../src/platform/i18n/user-error.ts';
import { openFileText } from '../../../src/platform/files/words/open-file.ts';
import { transferText } from '../../../src/platform/transfer/words/transfer.ts';

/** The catalogue key of the message that `action` is refused with. */
export function refusalOf(action: () => unknown) {
  try {
    action();
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return Object.entries({ ...openFileText, ...transferText }).find(
      ([, message]) => message === error.phrase.message,
    )?.[0];
  }
  return 'accepted';
}
