import type { Message } from '../i18n/message.ts';
import { isLoadFailure } from '../load-error.ts';
import { appText } from './words/app.ts';

/** The connection is blamed only where a file did not arrive. */
export function failureText(error: unknown): Message {
  return isLoadFailure(error) ? appText.didNotLoad : appText.ourFault;
}
