import type { Source } from '../language/source.ts';
import { attempt } from '../platform/ui/dialog.ts';
import type { WorkSession } from './work-session.ts';

/** The ways to send a program out of the workbench. Each belongs to a feature, so the app hands them in. */
export type Senders = Record<'share' | 'exportGame', (session: WorkSession) => Promise<void>> & {
  playWithFriend(game: { title: string; source: Source }, workId: string): Promise<void>;
};

let senders: Senders | undefined;

export function useSenders(given: Senders): void {
  senders = given;
}

export function sendProgram(send: (senders: Senders) => Promise<void>): Promise<void> {
  return attempt(() => {
    if (!senders) throw new Error('The app has not handed in its senders.');
    return send(senders);
  });
}
