import { html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { CircleAlert, Unplug } from 'lucide';
import { appText } from '../../platform/ui/words/app.ts';
import { lessonText } from '../lesson/words/lesson.ts';
import { noticeText, onlineText } from './words/online.ts';
import { CODE_LENGTH, RELAY_LIMITS, type ClientState } from './protocol.ts';
import { plainCode } from '../../platform/plain-text.ts';
import { ApElement } from '../../platform/ui/element.ts';
import { button, emptyState, loading, notice } from '../../platform/ui/parts.ts';
import { currentPerson } from '../../platform/storage/people.ts';
import { setTitle } from '../../platform/ui/address.ts';
import { t } from '../../platform/ui/settings.ts';
import { watch } from '../../platform/ui/signal.ts';
import './ap-lobby.ts';
import './ap-room.ts';
import './online.css';
import { gameTitle } from './game-title.ts';
import { online } from './online.ts';

function challengeNotice({ isMine, nickname, title }: NonNullable<ClientState['challenge']>): unknown {
  return notice(
    isMine ? 'info' : 'success',
    html`<div class="row online-challenge">
      <b
        >${t(isMine ? onlineText.awaitingAnswer : onlineText.challenged, { nickname, title: gameTitle(title) })}</b
      >
      ${isMine ? nothing : button(t(onlineText.accept), () => online.send({ type: 'accept' }), { look: 'primary' })}
      ${button(t(isMine ? lessonText.cancel : onlineText.decline), () => online.send({ type: 'decline' }))}
    </div>`,
  );
}

function classCodeField(): unknown {
  return html`<label class="labelled"
    >${t(onlineText.classCode)}<input
      class="field"
      name="classCode"
      maxlength=${RELAY_LIMITS.classCode.most}
      autocomplete="off"
  /></label>`;
}

/** Shows wherever this tab is: at the door, in a lobby, or in a room. */
@customElement('ap-online-page')
export class ApOnlinePage extends ApElement {
  constructor() {
    super();
    watch(this, () => online);
  }

  protected override willUpdate(): void {
    this.classList.toggle('in-room', !!online.participant);
  }

  override render(): unknown {
    const { link, state } = online;
    setTitle(t(appText.online));
    const again = (label: string): unknown => button(label, () => online.connect());
    if (link.status === 'noRelay')
      return emptyState(Unplug, t(onlineText.noRelay), html`<pre>aprinde serve --host 0.0.0.0</pre>`);
    if (link.status === 'takenOver')
      return emptyState(CircleAlert, t(onlineText.takenOver), again(t(onlineText.goOnHere)));
    if (link.status === 'full')
      return emptyState(CircleAlert, t(noticeText.serverFull), again(t(onlineText.tryAgain)));
    if (link.status === 'connecting') return loading();
    return html`<div class="online-news" role="alert">
        ${link.status === 'lost' ? notice('warning', t(onlineText.reconnecting)) : nothing}
        ${online.notice && notice('info', t(noticeText[online.notice]))}
        ${state.challenge && challengeNotice(state.challenge)}
      </div>
      ${this.renderBody()}`;
  }

  private renderBody(): unknown {
    const { participant, state } = online;
    if (participant) return keyed(participant, html`<ap-room .participant=${participant}></ap-room>`);
    return state.lobby ? html`<ap-lobby></ap-lobby>` : this.renderEntryForm();
  }

  private renderEntryForm(): unknown {
    const { least } = RELAY_LIMITS.classCode;
    const { name: ownName, members } = currentPerson();
    const classroom = members?.[0]?.classroom;
    const isWaiting = online.request !== undefined;
    const submit = (use: (field: (name: string) => string) => void) => (event: SubmitEvent) => {
      event.preventDefault();
      const data = new FormData(event.target as HTMLFormElement);
      use((name) => (data.get(name) as string).trim());
    };
    const enter = submit((field) => {
      const [nickname, classCode] = [
        field('nickname').replace(/\p{C}/gu, '').trim(),
        plainCode(classroom?.code ?? field('classCode')),
      ];
      if (nickname && classCode.length >= least) online.ask({ type: 'enter', nickname, classCode });
      else online.warn('badEntry');
    });
    return html`<div class="page online-door">
      <h1>${t(onlineText.title)}</h1>
      <div class="cards">
        <form class="card stack" novalidate @submit=${enter}>
          <h2>${t(onlineText.lobby)}</h2>
          <p class="muted">
            ${classroom ? t(onlineText.ownLobbyHelp, { name: classroom.name }) : t(onlineText.lobbyHelp)}
          </p>
          <label class="labelled"
            >${t(onlineText.nickname)}<input
              class="field"
              name="nickname"
              value=${classroom ? ownName.slice(0, RELAY_LIMITS.nickname) : ''}
              maxlength=${RELAY_LIMITS.nickname}
              autocomplete="off"
          /></label>
          ${classroom ? nothing : classCodeField()}
          <button class="button primary" ?disabled=${isWaiting}>${t(onlineText.enter)}</button>
        </form>
        <form
          class="card stack"
          @submit=${submit((field) => online.ask({ type: 'join', code: field('code') }))}
        >
          <h2>${t(onlineText.withCode)}</h2>
          <p class="muted grow">${t(onlineText.withCodeHelp)}</p>
          <label class="labelled"
            >${t(onlineText.roomCode)}<input
              class="field online-code"
              name="code"
              maxlength=${CODE_LENGTH + 2}
              autocomplete="off"
              autocapitalize="characters"
          /></label>
          <button class="button" ?disabled=${isWaiting}>${t(onlineText.join)}</button>
        </form>
      </div>
    </div>`;
  }
}
