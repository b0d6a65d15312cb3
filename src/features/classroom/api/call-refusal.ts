import type { Phrase } from '../../../platform/i18n/message.ts';
import { UserError } from '../../../platform/i18n/user-error.ts';
import type { RefusalCode } from './calls.ts';

/** The server's "no" to a call, as both sides throw it. */
export class CallRefusal extends UserError {
  constructor(
    readonly code: RefusalCode,
    phrase: Phrase,
  ) {
    super(phrase);
  }
}
