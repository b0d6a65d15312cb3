import { html } from 'lit';
import { Undo2 } from 'lucide';
import { attempt } from '../../../platform/ui/dialog.ts';
import { button } from '../../../platform/ui/parts.ts';
import { t } from '../../../platform/ui/settings.ts';
import type { GameVersion, ShelfGame } from '../api/shelf.ts';
import { ask } from '../teacher/ask-dialog.ts';
import { stateView } from './game-view.ts';
import type { LearnerShelf } from './learner-shelf.ts';
import { shelfText } from './words/shelf.ts';

/** Only an approved version is asked about: any other can be sent again at no cost. */
function withdraw(shelf: LearnerShelf, game: ShelfGame, { id, state, title }: GameVersion): void {
  if (state !== 'approved') return void attempt(() => shelf.withdraw(game, id));
  const question = { title: t(shelfText.withdraw), warning: t(shelfText.withdrawWarning, { title }) };
  ask({ ...question, isDangerous: true }, () => shelf.withdraw(game));
}

/** Where each version of a learner's own game stands, and the way to withdraw it. */
export function ownVersions(shelf: LearnerShelf, game: ShelfGame): unknown {
  return game.versions.map((version, index) => {
    const isNewer = index > 0;
    const label = t(isNewer ? shelfText.withdrawNewer : shelfText.withdraw);
    return html`<div class="row own-version">
      ${isNewer ? html`<span>${t(shelfText.newerVersion)}</span>` : ''} ${stateView(version)}
      ${button(label, () => withdraw(shelf, game, version), { icon: Undo2, look: 'quiet' })}
    </div>`;
  });
}
