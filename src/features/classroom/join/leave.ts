import { html, nothing } from 'lit';
import { until } from 'lit/directives/until.js';
import { Download, LoaderCircle } from 'lucide';
import { downloadWork } from '../../programs/download-work.ts';
import { currentPerson, noteDeparture } from '../../../platform/storage/people.ts';
import { attempt, explainError, showDialog } from '../../../platform/ui/dialog.ts';
import { button, icon, notice } from '../../../platform/ui/parts.ts';
import { locale, t, tell } from '../../../platform/ui/settings.ts';
import { storeReady } from '../../../platform/ui/stored.ts';
import { closeVisit } from '../../../platform/ui/visit.ts';
import { appText } from '../../../platform/ui/words/app.ts';
import type { SyncStatus } from '../sync/status.ts';
import { eraseLocalCopy, sendAll } from './local-copy.ts';
import { showSignInAgain } from './unlock-dialog.ts';
import { leaveText } from './words/leave.ts';

/** "I am leaving", for a learner of a class. Closing the dialog means staying. */
export function leaveClass(): void {
  let isStaying = false;
  const sending = html`<p>${icon(LoaderCircle, 'spin')} ${t(leaveText.sending)}</p>`;
  const send = async (close: () => void): Promise<unknown> => {
    const store = await storeReady;
    const status = await sendAll(currentPerson(), store, locale.value);
    if (isStaying) return nothing;
    if (status.state !== 'saved') return unsent(status, store.failure !== undefined, close);
    await closeVisit('sent', [], () => eraseLocalCopy(currentPerson(), true));
    return sending;
  };
  const failed = (error: unknown): unknown => notice('error', explainError(error));
  const stay = (): void => {
    isStaying = true;
  };
  showDialog(
    t(appText.leave),
    (close) => html`<div class="stack" aria-live="polite">${until(send(close).catch(failed), sending)}</div>`,
    '',
    stay,
  );
}

function unsent(status: SyncStatus, hasFailed: boolean, close: () => void): unknown {
  const refused = status.state === 'refused' ? status : undefined;
  const isSignedOut = refused?.code === 'signed-out';
  const go = (): Promise<void> =>
    attempt(() => closeVisit('unsent', [], () => noteDeparture(currentPerson().id, { isLeaving: true })));
  const retry = (): void => {
    close();
    if (isSignedOut) showSignInAgain(refused.personId);
    else leaveClass();
  };
  const stays = refused ? leaveText.staysUnsent : leaveText.staysUntilSent;
  return html`${notice('warning', refused ? tell(refused.phrase) : t(leaveText.unconfirmed))}
    <p>${t(hasFailed ? leaveText.notKept : stays)}</p>
    <div class="row">
      ${button(t(appText.downloadWork), () => downloadWork(), { icon: Download })}
      ${button(t(isSignedOut ? leaveText.signInAgain : leaveText.retry), retry)}
      <span class="grow"></span>${button(t(appText.leaveNow), go, { look: 'primary' })}
    </div>`;
}
