import { html, nothing } from 'lit';
import { showDialog } from '../../platform/ui/dialog.ts';
import { button } from '../../platform/ui/parts.ts';
import { t } from '../../platform/ui/settings.ts';
import { online } from './online.ts';
import { onlineText } from './words/online.ts';

/** Does something that would end this tab's game. If that is still on, the user is asked first. */
export function askToEnd(label: string, act: () => void, offersReview = false): void {
  if (!online.isPlaying) return act();
  showDialog(t(onlineText.endQuestion), (close) => {
    const closeAnd = (then: () => void) => (): void => {
      close();
      then();
    };
    // The game is over, and open to its host, only once the relay has closed the room.
    const review = closeAnd(() => online.send({ type: 'leave' }));
    return html`<p>${t(onlineText.endsForBoth)}</p>
      <div class="row online-ending">
        <button type="button" class="button primary" autofocus @click=${close}>
          ${t(onlineText.keepGame)}
        </button>
        ${offersReview && online.link.status === 'open' ? button(t(onlineText.endAndReview), review) : nothing}
        ${button(label, closeAnd(act))}
      </div>`;
  });
}
