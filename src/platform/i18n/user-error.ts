import { phrase, say, type Message, type Phrase, type ValuesFor } from './message.ts';

/** A refusal of bad input, with words meant for the user. Any other error is a fault of ours. */
export class UserError extends Error {
  constructor(readonly phrase: Phrase) {
    super(say('en', phrase));
    this.name = 'UserError';
  }
}

export function refusal<M extends Message>(message: M, ...values: ValuesFor<M>): UserError {
  return new UserError(phrase(message, ...values));
}
