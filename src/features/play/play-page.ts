import { html, nothing } from 'lit';
import { Code, CopyPlus, Swords } from 'lucide';
import { tellsPlayersApart } from '../../language/players-apart.ts';
import { asOneText, type Source } from '../../language/source.ts';
import type { Keeper } from '../../platform/storage/keeper.ts';
import { href, setTitle } from '../../platform/ui/address.ts';
import type { Page } from '../../platform/ui/page.ts';
import { button, icon } from '../../platform/ui/parts.ts';
import { t } from '../../platform/ui/settings.ts';
import { appText } from '../../platform/ui/words/app.ts';
import { sendProgram } from '../../workbench/senders.ts';
import './ap-solo-game.ts';
import { SoloGame } from './solo-game.ts';
import { playText } from './words/play.ts';

/** Where "See the code" and "Make my copy" lead, as the parts of an address. */
export interface GameAddresses {
  readonly code: readonly string[];
  readonly copy?: readonly string[];
}

export interface PlayedProgram extends GameAddresses {
  readonly title: string;
  readonly source: Source;
  readonly keeper?: Keeper;
}

/** A copy is one text, so a program with files in two languages has none. */
export function gameAddresses(source: Source, address: readonly string[]): GameAddresses {
  return {
    code: [...address, 'code'],
    copy: asOneText(source) === undefined ? undefined : [...address, 'copy'],
  };
}

export function homeButton(): unknown {
  const label = t(appText.goHome);
  return html`<a class="button quiet square play-home" href=${href()} aria-label=${label} title=${label}
    ><img src="icon.svg" alt="" width="28" height="28"
  /></a>`;
}

export function codeLinks({ code, copy }: GameAddresses): unknown {
  return html`<a class="button" href=${href(...code)}>${icon(Code)}<span>${t(playText.seeCode)}</span></a>
    ${copy ? html`<a class="button" href=${href(...copy)}>${icon(CopyPlus)}<span>${t(playText.makeCopy)}</span></a>` : nothing}`;
}

/** The site's page for playing a program. It loads no editor, and stores no work. */
export function playPage(program: PlayedProgram): Page {
  const game = new SoloGame(program.source, program.keeper);
  const { title, source } = program;
  const isForTwo = tellsPlayersApart(source);
  const invite = (): Promise<void> => sendProgram((ways) => ways.playWithFriend({ title, source }, ''));
  const render = (): unknown => {
    setTitle(program.title);
    return html`<ap-solo-game
      .game=${game}
      .name=${program.title}
      .brand=${homeButton()}
      .ways=${[isForTwo ? button(t(appText.playWithFriend), invite, { icon: Swords, look: 'play-friend', title: t(appText.playWithFriend) }) : nothing, codeLinks(program)]}
    ></ap-solo-game>`;
  };
  return { render, close: () => game.close() };
}
