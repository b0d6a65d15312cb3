import { CallRefusal } from '../../../features/classroom/api/call-refusal.ts';
import { phrase } from '../../../platform/i18n/message.ts';
import type { CallContext } from '../calls/call.ts';
import type { SignedInTeacher } from '../store/people.ts';
import { apiRefusalText } from '../words/refusals.ts';

/** A file takes time, and its teacher's key may be replaced meanwhile. */
export function requireSignedIn({ store, caller }: CallContext<SignedInTeacher>): void {
  if (!store.people.holderOf(caller.tokenHash))
    throw new CallRefusal('signed-out', phrase(apiRefusalText.signedOut));
}
