/** What the learners' and the teacher's pages show of a game. */
import { html, nothing } from 'lit';
import { CircleCheck, CircleSlash, Gamepad2, Hourglass, QrCode } from 'lucide';
import { showDialog } from '../../../platform/ui/dialog.ts';
import { icon, iconButton } from '../../../platform/ui/parts.ts';
import { t } from '../../../platform/ui/settings.ts';
import { linkField } from '../../../workbench/link-field.ts';
import { ledPicture } from '../../../workbench/stage/led-picture.ts';
import { reachNotice, withQrCode } from '../../programs/share/link-view.ts';
import type { GameVersion, ShelfGame } from '../api/shelf.ts';
import './shelf.css';
import { shelfText, stateText } from './words/shelf.ts';

const STATE_ICONS = {
  waiting: Hourglass,
  approved: CircleCheck,
  declined: CircleSlash,
  'taken-down': CircleSlash,
};

export function authorsOf({ authors }: ShelfGame): string {
  return authors.map(({ name }) => name).join(' & ');
}

export function stateView({ state, note }: GameVersion): unknown {
  return html`<p class="game-state ${state}">
    ${icon(STATE_ICONS[state])}<span
      ><b>${t(stateText[state])}</b> ${note ? html`<q>${note}</q>` : nothing}</span
    >
  </p>`;
}

export function gamePicture({ picture }: GameVersion): unknown {
  return html`<div class="game-picture">${picture ? ledPicture(picture) : icon(Gamepad2)}</div>`;
}

/** The picture and the title lead to `address`. */
export function gameCard(game: ShelfGame, version: GameVersion, address: string, actions: unknown): unknown {
  return html`<li class="card game-card">
    <a href=${address}>${gamePicture(version)}<b>${version.title}</b></a>
    <div class="row"><span class="muted small grow">${authorsOf(game)}</span>${actions}</div>
  </li>`;
}

export function shortLinkView(link: string, { isMain = true } = {}): unknown {
  return withQrCode(
    link,
    html`<p>${t(shelfText.linkHelp)}</p>
      ${linkField(link, { isMain })}${reachNotice(link)}`,
  );
}

export function linkButton({ title }: GameVersion, link: string): unknown {
  const label = t(shelfText.linkOf, { title });
  return iconButton(QrCode, label, () =>
    showDialog(label, () => shortLinkView(link), 'share-dialog short-link'),
  );
}
