import { html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { Bug, LogOut, RotateCcw } from 'lucide';
import { onlineText } from './words/online.ts';
import { playerText } from '../../workbench/stage/words/player.ts';
import type { RoomState } from './protocol.ts';
import { ApElement } from '../../platform/ui/element.ts';
import { button, notice } from '../../platform/ui/parts.ts';
import { qrCode } from '../../platform/ui/qr-code.ts';
import type { Problem } from '../../language/problem.ts';
import '../play/ap-player.ts';
import { codeLinks, gameAddresses, homeButton } from '../play/play-page.ts';
import { problemCard } from '../../workbench/stage/problem-card.ts';
import { fullAddress, go, isLocalAddress } from '../../platform/ui/address.ts';
import { t } from '../../platform/ui/settings.ts';
import { watch } from '../../platform/ui/signal.ts';
import { linkField } from '../../workbench/link-field.ts';
import { askToEnd } from './ask-to-end.ts';
import { HostParticipant } from './host-participant.ts';
import { gameTitle } from './game-title.ts';
import { online } from './online.ts';
import { playerOf, playersInOrder, type Participant } from './participant.ts';

@customElement('ap-room')
export class ApRoom extends ApElement {
  @property({ attribute: false }) participant!: Participant;

  constructor() {
    super();
    watch(this, () => online);
    watch(this, () => this.participant);
  }

  override render(): unknown {
    const { participant } = this;
    const { room, view } = participant;
    const isOpen = online.state.room !== undefined;
    const host = participant instanceof HostParticipant ? participant : undefined;
    const label = t(isOpen ? onlineText.leave : onlineText.back);
    const leave = button(label, () => askToEnd(label, () => online.leaveRoom(), !!host), {
      icon: LogOut,
      look: isOpen ? '' : 'primary',
    });
    if (isOpen && room.players[1]?.presence === 'none') return invitation(room, leave);
    const news = html`<div class="online-side">
      <ul class="plain-list">
        ${room.players.map((_, index) => playerLine(room, index, isOpen))}
        ${isOpen && room.watchers > 0 ? html`<li class="muted">${t(onlineText.watchers, { count: room.watchers })}</li>` : nothing}
      </ul>
      <div role="status">${isOpen ? this.renderNews() : nothing}</div>
    </div>`;
    return html`<ap-player
      .runner=${participant}
      .name=${gameTitle(room.title)}
      .brand=${homeButton()}
      .controls=${isOpen && room.role !== 'watcher' ? this.renderRematch() : nothing}
      .ways=${[host?.isOver ? hostWays(host) : nothing, leave]}
      .news=${news}
      .output=${output(view.lines, host?.isOver ? host.game.latest.problems : [])}
    ></ap-player>`;
  }

  private renderNews(): unknown {
    const { room, view } = this.participant;
    const whoChooses = room.role === 'watcher' ? onlineText.oneChooses : onlineText.otherChooses;
    return [
      room.players.some(({ presence }) => presence === 'away')
        ? notice('warning', t(onlineText.partnerAway))
        : nothing,
      view.awaitsOther ? notice('info', t(whoChooses)) : nothing,
      view.ending === 'error' && room.role !== 'host' ? notice('error', t(playerText.endedInError)) : nothing,
    ];
  }

  private renderRematch(): unknown {
    const { room, view } = this.participant;
    const [mine, theirs] = room.role === 'host' ? room.players : room.players.toReversed();
    const look = theirs?.wantsRematch || view.ending ? 'primary' : '';
    return button(t(onlineText.rematch), () => online.send({ type: 'rematch' }), {
      icon: RotateCcw,
      look,
      disabled: mine?.wantsRematch,
    });
  }
}

/** Only the host's browser has the program. */
function hostWays({ offered, recordedRun }: HostParticipant): unknown {
  return html`${codeLinks(gameAddresses(offered.source, ['online']))}
  ${recordedRun ? button(t(onlineText.rewind), () => go('rewind'), { icon: Bug }) : nothing}`;
}

function output(lines: readonly string[], problems: readonly Problem[]): unknown {
  const errors = problems.filter(({ severity }) => severity === 'error');
  if (lines.length + errors.length === 0) return undefined;
  return html`${lines.length > 0 ? html`<div class="play-output online-log" role="log" tabindex="0" aria-label=${t(playerText.console)}><pre>${lines.join('\n')}</pre></div>` : nothing}
  ${errors.map((error) => problemCard(error))}`;
}

function playerLine(room: RoomState, index: number, isOpen: boolean): unknown {
  const { nickname, wantsRematch } = playersInOrder(room)[index] ?? {};
  const isMe = room.role !== 'watcher' && playerOf(room.role, room) === index + 1;
  return html`<li>
    <b>${t(onlineText.player, { number: index + 1 })}</b> <bdi>${nickname}</bdi>
    ${isMe ? html`<span class="tag">${t(onlineText.you)}</span>` : nothing}
    ${isOpen && wantsRematch ? html`<span class="tag">${t(onlineText.wantsRematch)}</span>` : nothing}
  </li>`;
}

function invitation({ code = '', title }: RoomState, leave: unknown): unknown {
  const link = fullAddress('join', code);
  return html`<div class="page online-invitation">
    <div class="card stack">
      <h1>${title}</h1>
      <p>${t(onlineText.giveCode)}</p>
      <output class="online-code" aria-label=${t(onlineText.roomCode)}>${code}</output>
      ${qrCode(link, t(onlineText.qrCode))} ${linkField(link)}
      ${isLocalAddress() ? notice('warning', t(onlineText.localLink)) : nothing}
      <div class="row"><span class="grow muted">${t(onlineText.awaitingGuest)}</span>${leave}</div>
    </div>
  </div>`;
}
