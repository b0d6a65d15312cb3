import '../../platform/polyfills.ts';
import '../../platform/ui/styles/tokens.css';
import '../../platform/ui/styles/base.css';
import '../../platform/ui/styles/controls.css';
import '../../platform/ui/styles/pages.css';
import { html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { Code, CopyPlus } from 'lucide';
import { asOneText } from '../../language/source.ts';
import { fileNameFor } from '../../platform/files/file-name.ts';
import { showDialog } from '../../platform/ui/dialog.ts';
import { ApElement } from '../../platform/ui/element.ts';
import { download } from '../../platform/ui/files.ts';
import { highlight } from '../../platform/ui/highlight.ts';
import { button } from '../../platform/ui/parts.ts';
import { ignoreRepeatedPresses } from '../../platform/ui/repeated-presses.ts';
import { locale, t, theme } from '../../platform/ui/settings.ts';
import type { ApPlayer } from './ap-player.ts';
import './ap-solo-game.ts';
import { readEmbedded } from './game-file.ts';
import { SoloGame } from './solo-game.ts';
import { playText } from './words/play.ts';
import './standalone.css';

const { name, source, locale: gameLocale } = readEmbedded('game');
locale.value = gameLocale;
document.title = name;
document.documentElement.dataset.theme = theme.value;
ignoreRepeatedPresses();

/** Or Space would open the dialog again, instead of playing. */
function backToGame(): void {
  document.querySelector<ApPlayer>('ap-player')?.focusGame();
}

function showCode(): void {
  const files = [{ name, text: source.text }, ...(source.support ?? [])];
  const listings = files.map(
    (file) =>
      html`${files.length > 1 ? html`<h3>${file.name}</h3>` : nothing}
        <pre>${highlight(file.text)}</pre>`,
  );
  showDialog(t(playText.seeCode), () => listings, 'wide', backToGame);
}

/** The page knows no site to keep a copy in, so the copy is a file. */
function downloadCopy(text: string): void {
  const file = fileNameFor(name, source.language === 'pseudo' ? '.pseudo' : '.js');
  download(file, text, 'text/plain');
  showDialog(t(playText.makeCopy), () => html`<p>${t(playText.openCopy, { file })}</p>`, '', backToGame);
}

/** The whole page of an exported game. */
@customElement('ap-standalone-game')
export class ApStandaloneGame extends ApElement {
  private readonly game = new SoloGame(source);

  override render(): unknown {
    // A program's file has no place for its map.
    const copy = source.map ? undefined : asOneText(source);
    const ways = html`${button(t(playText.seeCode), showCode, { icon: Code })}
      ${copy === undefined ? nothing : button(t(playText.makeCopy), () => downloadCopy(copy), { icon: CopyPlus })}
      <span class="play-credit">${t(playText.madeWith)}</span>`;
    return html`<main><ap-solo-game .game=${this.game} .name=${name} .ways=${ways}></ap-solo-game></main>`;
  }
}
