import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { Check, Hand, Lightbulb } from 'lucide';
import { roomText } from './words/room.ts';
import { attempt } from '../../../platform/ui/dialog.ts';
import { icon, iconButton } from '../../../platform/ui/parts.ts';
import { t } from '../../../platform/ui/settings.ts';
import { failureGroups } from '../grid/failures-view.ts';
import { callAsTeacher } from '../teacher/sign-in.ts';
import { workAddress } from './addresses.ts';
import { describePlace, duration, namesOf } from './describe.ts';
import type { LiveRoom } from './live-room.ts';
import { helpQueue, mistakesNow, type Request } from './model/attention.ts';
import { openPacks } from './model/progress.ts';
import { isHere, stepOfWork, type Seat } from './model/room-state.ts';

export function endHelp({ seats }: Request): Promise<void> {
  return attempt(() => Promise.all(seats.map(({ id }) => callAsTeacher('endHelp', { learnerId: id }))));
}

function requestView(room: LiveRoom, request: Request): unknown {
  const { seats, since, workId } = request;
  const [seat, partner] = seats;
  const name = namesOf(seat, partner);
  const asked = workId && stepOfWork(workId) ? { workId, title: '' } : undefined;
  const place = seat.place?.workId === workId ? seat.place : asked;
  const where = isHere(seat) ? place && describePlace(room.packs, place).title : t(roomText.away);
  // The second click of a double click would fall on the request that has moved up.
  const end = ({ detail }: MouseEvent): unknown => detail <= 1 && endHelp(request);
  return html`<li>
    <a href=${workAddress(room.id, seat.id, workId)}>
      <b>${name}</b><span class="queue-time">${duration(room.now - since)}</span>
      <span class="muted queue-place">${where}</span>
    </a>
    ${iconButton(Check, t(roomText.helpedName, { name }), end, { look: '', disabled: !room.isLive })}
  </li>`;
}

export function queueView(room: LiveRoom): unknown {
  const queue = helpQueue(room.state);
  return html`<section class="card room-queue" aria-label=${t(roomText.queue)}>
    <h2 aria-live="polite">
      ${icon(Hand)}<span class="grow">${t(roomText.queue)}</span>
      ${queue.length > 0 ? html`<span class="queue-count">${queue.length}</span>` : nothing}
    </h2>
    ${
      queue.length === 0
        ? html`<p class="muted small">${t(roomText.emptyQueue)}</p>`
        : html`<ol class="plain-list">
            ${repeat(
              queue,
              ({ seats }) => seats[0].id,
              (request) => requestView(room, request),
            )}
          </ol>`
    }
  </section>`;
}

export function mistakesView(room: LiveRoom): unknown {
  const packs = openPacks(room.state).flatMap((id) => room.packs.get(id) ?? []);
  const groups = mistakesNow(room.state, packs);
  const link = ({ id, name, place }: Seat): unknown =>
    html`<a href=${workAddress(room.id, id, place?.workId)}>${name}</a>`;
  return html`<section class="card room-mistakes" aria-label=${t(roomText.mistakes)}>
    <h2>${icon(Lightbulb)}${t(roomText.mistakes)}</h2>
    ${groups.length === 0 ? html`<p class="muted small">${t(roomText.noMistakes)}</p>` : failureGroups(groups, link)}
  </section>`;
}
