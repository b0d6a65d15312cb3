import { html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { Grid3x3, MonitorPlay, Signpost, UsersRound, WifiOff } from 'lucide';
import { roomText } from './words/room.ts';
import { href, setTitle } from '../../../platform/ui/address.ts';
import { ApElement } from '../../../platform/ui/element.ts';
import { button, emptyState, icon, valueOf } from '../../../platform/ui/parts.ts';
import { t } from '../../../platform/ui/settings.ts';
import { watch } from '../../../platform/ui/signal.ts';
import { local, packCovers } from '../../pack-library/pack-library.ts';
import { classroomFrame } from '../teacher/classroom-frame.ts';
import { overviewText } from '../words/overview.ts';
import { roomAddress } from './addresses.ts';
import { attentionButton, offerToSend, roomNotices } from './directions-view.ts';
import { gridView } from './grid-view.ts';
import type { LiveRoom } from './live-room.ts';
import { packsOfRoom } from './model/progress.ts';
import { isHere } from './model/room-state.ts';
import { mistakesView, queueView } from './needs-view.ts';
import { wallView } from './wall-view.ts';
import './room.css';

const VIEWS = [
  { view: 'wall', label: roomText.wall, shape: MonitorPlay },
  { view: 'grid', label: roomText.grid, shape: Grid3x3 },
] as const;

/** The whole class during the lesson. */
@customElement('ap-room-page')
export class ApRoomPage extends ApElement {
  @property({ attribute: false }) room!: LiveRoom;

  constructor() {
    super();
    watch(this, () => this.room);
  }

  override render(): unknown {
    const { room } = this;
    const { classroom, seats } = room.state;
    const { pack } = room;
    setTitle(classroom.name);
    if (seats.size === 0) {
      const add = html`<a class="button primary" href=${href('classroom', room.id)}
        >${t(roomText.addLearners)}</a
      >`;
      return [
        classroomFrame(classroom, 'room'),
        roomNotices(room),
        emptyState(UsersRound, t(roomText.noLearners), add),
      ];
    }
    const actions = [
      button(t(roomText.send), () => pack && offerToSend(room, pack), {
        icon: Signpost,
        disabled: !pack || !room.isLive,
      }),
      attentionButton(room),
    ];
    return html`${classroomFrame(classroom, 'room', actions)} ${roomNotices(room)}
      <div class="live-room ${room.isLive ? '' : 'is-lost'}">
        <div class="row room-bar">${this.renderViews()}${this.renderPacks()}${this.renderLink()}</div>
        <div class="room-main">${room.view === 'grid' ? gridView(room) : wallView(room)}</div>
        <div class="room-needs">${queueView(room)}${mistakesView(room)}</div>
      </div>`;
  }

  private renderViews(): unknown {
    const { room } = this;
    return html`<nav class="row" aria-label=${t(roomText.views)}>
      ${VIEWS.map(
        ({ view, label, shape }) =>
          html`<a
            class="button quiet"
            href=${roomAddress(room.id, view)}
            aria-current=${view === room.view ? 'page' : nothing}
            >${icon(shape)}${t(label)}</a
          >`,
      )}
    </nav>`;
  }

  private renderPacks(): unknown {
    const { room } = this;
    const { packId, state } = room;
    const ids = new Set(packsOfRoom(state));
    if (packId !== undefined) ids.add(packId);
    const covers = [...state.packs.map(({ cover }) => cover), ...packCovers()];
    const option = (id: string): unknown =>
      html`<option value=${id} .selected=${live(id === packId)}>
        ${local(covers.find((cover) => cover.id === id)?.title ?? id)}
      </option>`;
    if (ids.size === 0) return nothing;
    return html`<select
      class="field bare"
      aria-label=${t(overviewText.pack)}
      @change=${(event: Event) => room.choosePack(valueOf(event))}
    >
      ${[...ids].sort().map(option)}
    </select>`;
  }

  private renderLink(): unknown {
    const { isLive, state } = this.room;
    if (!isLive) return html`<b class="small room-link">${icon(WifiOff)}${t(roomText.notLive)}</b>`;
    const here = [...state.seats.values()].filter(isHere).length;
    return html`<b class="small room-link is-live"
      >${t(roomText.live, { here, count: state.seats.size })}</b
    >`;
  }
}
