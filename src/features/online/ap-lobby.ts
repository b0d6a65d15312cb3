import { html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { Eye, LogOut, Swords, Users } from 'lucide';
import { doingText, onlineText } from './words/online.ts';
import type { Person } from './protocol.ts';
import { readItem, writeItem } from '../../platform/storage/web-storage.ts';
import { attempt } from '../../platform/ui/dialog.ts';
import { ApElement } from '../../platform/ui/element.ts';
import { button, emptyState, valueOf } from '../../platform/ui/parts.ts';
import { t } from '../../platform/ui/settings.ts';
import { watch } from '../../platform/ui/signal.ts';
import { Stored } from '../../platform/ui/stored.ts';
import { gameChoices, type GameChoice } from './my-games.ts';
import { gameTitle } from './game-title.ts';
import { online } from './online.ts';

/** The game on offer stays the same from one match to the next. */
const CHOSEN_KEY = 'aprinde.v1.online.chosen';

@customElement('ap-lobby')
export class ApLobby extends ApElement {
  @state() private chosenId = readItem('sessionStorage', CHOSEN_KEY);
  private readonly games = new Stored(this, async (store) => gameChoices(await store.listWorks()));

  constructor() {
    super();
    watch(this, () => online);
  }

  private get chosen(): GameChoice | undefined {
    const games = this.games.value ?? [];
    return games.find(({ id }) => id === this.chosenId) ?? games[0];
  }

  override render(): unknown {
    const { you, classCode = '', people = [] } = online.state.lobby ?? {};
    const others = people.filter(({ id }) => id !== you);
    const group = (isOwn: boolean, label: string): unknown => {
      const games = this.games.value?.filter((game) => game.isOwn === isOwn) ?? [];
      const options = games.map(
        ({ id, title }) => html`<option value=${id} ?selected=${id === this.chosen?.id}>${title()}</option>`,
      );
      return games.length > 0 ? html`<optgroup label=${label}>${options}</optgroup>` : nothing;
    };
    return html`<div class="page online-lobby">
      <div class="page-head">
        <div>
          <h1>${t(onlineText.lobbyOf, { classCode })}</h1>
          <p class="muted">
            ${t(onlineText.youAre, { nickname: people.find(({ id }) => id === you)?.nickname ?? '' })}
          </p>
        </div>
        ${button(t(onlineText.exit), () => online.send({ type: 'exit' }), { icon: LogOut, look: 'quiet' })}
      </div>
      <label class="labelled"
        >${t(onlineText.myGame)}
        <select
          class="field"
          @change=${(event: Event) => {
            this.chosenId = valueOf(event);
            writeItem('sessionStorage', CHOSEN_KEY, this.chosenId);
          }}
        >
          ${group(true, t(onlineText.ownGames))}${group(false, t(onlineText.finishedGames))}
        </select>
      </label>
      <p class="muted small">${t(onlineText.onlyForTwo)}</p>
      <div class="card">
        ${
          others.length === 0
            ? emptyState(Users, t(onlineText.alone))
            : html`<ul class="plain-list online-people">
                ${repeat(
                  others,
                  ({ id }) => id,
                  (person) => this.renderPerson(person),
                )}
              </ul>`
        }
      </div>
    </div>`;
  }

  private renderPerson({ id, nickname, doing, title = '' }: Person): unknown {
    const { chosen } = this;
    const challenge = (): Promise<void> =>
      attempt(async () => chosen && online.challenge(id, await chosen.load()));
    return html`<li>
      <div class="row grow">
        <b><bdi>${nickname}</bdi></b
        ><span class="muted">${t(doingText[doing], { title: gameTitle(title) })}</span>
      </div>
      ${doing === 'free' ? button(t(onlineText.challenge), challenge, { icon: Swords, disabled: !chosen || !!online.state.challenge }) : nothing}
      ${doing === 'playing' ? button(t(onlineText.watch), () => online.send({ type: 'watch', person: id }), { icon: Eye }) : nothing}
    </li>`;
  }
}
