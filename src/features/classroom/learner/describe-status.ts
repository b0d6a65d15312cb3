import { CloudAlert, CloudCheck, CloudOff, CloudUpload, type IconNode } from 'lucide';
import { t, tell } from '../../../platform/ui/settings.ts';
import type { Refused } from '../sync/status.ts';
import type { ClassroomLink } from './classroom-link.ts';
import { statusText } from './words/learner.ts';

export interface StatusDescription {
  readonly shape: IconNode;
  readonly label: string;
  readonly details: string;
}

export function refusalSummary({ code }: Refused): string {
  return t(code === 'signed-out' ? statusText.signedOut : statusText.refusedAll);
}

/** Where the work is, in a few words and in full. */
export function describeStatus({ sync, store }: ClassroomLink): StatusDescription {
  const { status, hasArrived } = sync;
  const place = t(store.failure ? statusText.onlyInPage : statusText.onlyHere);
  if (status.state === 'refused') {
    const names = status.names?.join(', ');
    const what = names ? t(statusText.refusedWorks, { names }) : refusalSummary(status);
    return {
      shape: CloudAlert,
      label: t(statusText.refused),
      details: `${what} ${tell(status.phrase)} ${place}`,
    };
  }
  if (status.state === 'saved')
    return { shape: CloudCheck, label: t(statusText.saved), details: t(statusText.savedDetails) };
  if (status.state === 'sending')
    return { shape: CloudUpload, label: t(statusText.sending), details: t(statusText.sendingDetails) };
  if (!hasArrived) return { shape: CloudOff, label: t(statusText.away), details: t(statusText.notArrived) };
  return { shape: CloudOff, label: t(statusText.waiting), details: t(statusText.waitingDetails, { place }) };
}
