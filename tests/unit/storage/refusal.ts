import { storageText } from '../../../src/platform/files/words/storage.ts';
import { UserError } from '../../../src/platform/i18n/user-error.ts';

/** The catalogue key of the message that `action` is refused with. */
export function refusalOf(action: () => unknown) {
  try {
    action();
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return Object.entries(storageText).find(([, message]) => message === error.phrase.message)?.[0];
  }
  return 'accepted';
}
