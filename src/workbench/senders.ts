import { attempt } from '../platform/ui/dialog.ts';
import type { WorkSession } from './work-session.ts';

/** The ways to send a program out of the workbench. Each belongs to a feature, so the app hands them in. */
export type Senders = Record<
  'share' | 'playWithFriend' | 'exportGame',
  (session: WorkSession) => Promise<void>
>;

let senders: Senders | undefined;

export function useSenders(given: Senders): void {
  senders = given;
}

export function sendProgram(way: keyof Senders, session: WorkSession): Promise<void> {
  return attempt(() => {
    if (!senders) throw new Error('The app has not handed in its senders.');
    return senders[way](session);
  });
}
