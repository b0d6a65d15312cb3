import { go } from '../../../platform/ui/address.ts';
import { toast, type ToastAction } from '../../../platform/ui/ap-toasts.ts';
import { t } from '../../../platform/ui/settings.ts';
import type { ClassroomLink } from './classroom-link.ts';
import { isAtHome, ownWork } from './own-work.ts';
import { commentText } from './words/learner.ts';

const QUOTED_LENGTH = 120;

/** A work's id is also its address. */
export function showWork(link: ClassroomLink, workId: string): ToastAction {
  const act = (): void => {
    const session = ownWork(link);
    if (session?.autosave.id === workId) session.revealEditor();
    else go(workId);
  };
  return { label: t(commentText.show), act };
}

/** On a narrow screen they are behind a tab. A page that is still opening will show them. */
export function areNotesInView(workId: string): boolean {
  const isHere = location.hash === `#/${workId}`;
  return isHere && document.querySelector<HTMLElement>('ap-work-notes')?.offsetParent !== null;
}

/** Tells of each unread comment once, wherever it is not in view already. */
export function announceComments(link: ClassroomLink): void {
  const told = new Set<string>();
  link.subscribe(() => {
    const fresh = link.comments.filter(({ id, isRead }) => !isRead && !told.has(id));
    for (const { id } of fresh) told.add(id);
    const comment = fresh.at(-1);
    if (!comment || isAtHome()) return;
    if (areNotesInView(comment.workId)) return;
    const letters = [...comment.text];
    const text = letters.slice(0, QUOTED_LENGTH).join('') + (letters.length > QUOTED_LENGTH ? '…' : '');
    toast(t(commentText.wrote, { text }), showWork(link, comment.workId));
  });
}
