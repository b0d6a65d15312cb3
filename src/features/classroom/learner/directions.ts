import { html, render } from 'lit';
import { Presentation } from 'lucide';
import { recallPersonal, rememberPersonal } from '../../../platform/storage/people.ts';
import { address, go, href } from '../../../platform/ui/address.ts';
import { toast } from '../../../platform/ui/ap-toasts.ts';
import { isHushed } from '../../../platform/ui/audio.ts';
import { icon } from '../../../platform/ui/parts.ts';
import { t } from '../../../platform/ui/settings.ts';
import { shownWork } from '../../../workbench/additions.ts';
import type { ClassroomLink } from './classroom-link.ts';
import { directionText } from './words/learner.ts';

const OBEYED = 'obeyed-destination';

/** "Everyone to this step". Each is obeyed once, by the tab that is in view. */
export function followDestinations(link: ClassroomLink): void {
  let obeyed: string | undefined;
  const follow = async (): Promise<void> => {
    const { destination } = link.directions;
    if (!destination || document.hidden || address.value[0] === 'enter') return;
    const mark = String(destination.at);
    if (mark === obeyed || mark === recallPersonal(OBEYED)) return;
    obeyed = mark;
    rememberPersonal(OBEYED, mark);
    const place = ['lesson', destination.packId, destination.stepId];
    if (location.hash === href(...place)) return;
    await shownWork.value?.autosave.flush();
    go(...place);
    toast(t(directionText.sent));
  };
  const soon = (): void => void follow();
  link.subscribe(soon);
  address.subscribe(soon);
  document.addEventListener('visibilitychange', soon);
}

/** "Eyes to the front". Under a modal dialog the page stays as it is, hears no key, and gets its focus back. */
export function followAttention(link: ClassroomLink): void {
  const cover = document.createElement('dialog');
  cover.className = 'attention';
  cover.tabIndex = -1;
  const follow = (): void => {
    const isWanted = link.directions.attentionSince !== undefined;
    isHushed.value = isWanted;
    if (isWanted === cover.open) return;
    if (!isWanted) {
      cover.close();
      return cover.remove();
    }
    cover.setAttribute('aria-label', t(directionText.attention));
    render(
      html`${icon(Presentation)}
        <h1>${t(directionText.attention)}</h1>
        <p>${t(directionText.attentionHelp)}</p>`,
      cover,
    );
    document.body.appendChild(cover).showModal();
  };
  cover.addEventListener('cancel', (event) => event.preventDefault());
  // A browser lets a second Esc close any dialog.
  cover.addEventListener('close', follow);
  link.subscribe(follow);
}
