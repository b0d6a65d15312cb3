import type { Presence } from '../api/model.ts';
import type { ClassroomLink } from './classroom-link.ts';
import { followRuns, ownWork } from './own-work.ts';
import { Throttle } from './throttle.ts';
import { wallRows } from './wall-screen.ts';

const PRESENCE_MS = 400;

function presenceOf(link: ClassroomLink): Presence {
  const session = ownWork(link);
  if (!session) return {};
  const { autosave, runner } = session;
  return {
    place: { workId: autosave.id, title: autosave.name.replaceAll('`', '') },
    screen: runner.run && wallRows(runner.latest.screen),
  };
}

/** Tells the teacher's wall where the learner is, and what their screen shows. Of several tabs, the one in view does. */
export function sharePresence(link: ClassroomLink): void {
  let sent: string | undefined;
  const sending = new Throttle(() => {
    const presence = presenceOf(link);
    const text = JSON.stringify(presence);
    if (document.hidden || text === sent) return;
    sent = text;
    link.live.send({ type: 'presence', ...presence });
  });
  const sendAgain = (): void => {
    sent = undefined;
    sending.within(0);
  };
  followRuns(link, () => sending.within(PRESENCE_MS));
  // A new name is a write.
  link.store.subscribe(() => sending.within(PRESENCE_MS));
  link.live.subscribe(sendAgain);
  document.addEventListener('visibilitychange', sendAgain);
}
