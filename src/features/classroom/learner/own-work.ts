import { address } from '../../../platform/ui/address.ts';
import { shownWork } from '../../../workbench/additions.ts';
import type { WorkSession } from '../../../workbench/work-session.ts';
import type { ClassroomLink } from './classroom-link.ts';

/** The work on the page, unless it is only being tried out or visited. */
export function ownWork({ store }: ClassroomLink, session = shownWork.value): WorkSession | undefined {
  return session?.autosave.store === store ? session : undefined;
}

/** Calls `listener` when another work is shown, and whenever that work's run changes. */
export function followRuns(link: ClassroomLink, listener: (session: WorkSession | undefined) => void): void {
  let stop: (() => void) | undefined;
  const follow = (): void => {
    const session = ownWork(link);
    stop?.();
    stop = session?.runner.subscribe(() => listener(session));
    listener(session);
  };
  shownWork.subscribe(follow);
  follow();
}

export function isAtHome(): boolean {
  return address.value.length === 0;
}
