import { html, nothing } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { Check, Code, Hand, Minus, Repeat2, UserRoundX, UsersRound, X, type IconNode } from 'lucide';
import { roomText } from './words/room.ts';
import { blankScreen, screenToRows } from '../../../../sandbox/screen.ts';
import { icon } from '../../../platform/ui/parts.ts';
import { locale, t } from '../../../platform/ui/settings.ts';
import { formatMoment } from '../../../platform/ui/time.ts';
import { ledPicture } from '../../../workbench/stage/led-picture.ts';
import { cellText } from '../words/overview.ts';
import { workAddress } from './addresses.ts';
import { describePlace, duration, namesOf } from './describe.ts';
import type { LiveRoom } from './live-room.ts';
import { LONG_WAIT_MS, REPEATS_FOR_A_SIGN, repeatsOf, withoutProgress } from './model/attention.ts';
import { cellOfWork, isHere, partnerOf, type Seat } from './model/room-state.ts';
import './wall.css';

const BLANK = screenToRows(blankScreen());
/** So few fit a laptop's window in larger tiles. */
const SMALL_CLASS = 15;
const STATE_SHAPES: Partial<Record<string, IconNode>> = { passed: Check, failing: X };

function whenSeen({ lastSeenAt }: Seat): string {
  return lastSeenAt === undefined
    ? t(roomText.neverCame)
    : t(roomText.lastSeen, { moment: formatMoment(lastSeenAt) });
}

function emptyTile(seat: Seat, address: string, shape: IconNode, words: string, more = words): unknown {
  return html`<a class="tile is-empty" href=${address} title="${seat.name}. ${more}">
    <b class="tile-name">${seat.name}</b>
    <span class="tile-absence">${icon(shape)}<span>${words}</span></span>
  </a>`;
}

function screenTile(room: LiveRoom, seat: Seat, partner: Seat | undefined, address: string): unknown {
  const { place, screen = BLANK } = seat;
  const { number, title } = describePlace(room.packs, place);
  const state = cellOfWork(seat, place?.workId)?.state;
  const stateShape = STATE_SHAPES[state ?? ''];
  const { ms, hasAdvanced } = withoutProgress(seat, room.now);
  const time = duration(ms);
  const asks = !!(seat.help ?? partner?.help);
  const repeats = repeatsOf(seat);
  const label = [
    namesOf(seat, partner),
    asks && t(roomText.asksForHelp),
    state && stateShape ? `${title}: ${t(cellText[state])}` : title,
    t(hasAdvanced ? roomText.sinceProgress : roomText.sinceArrival, { time }),
    repeats && t(roomText.repeats, { count: repeats }),
  ].filter(Boolean);
  return html`<a
    class="tile ${classMap({ asks, 'is-pair': !!partner })}"
    href=${address}
    title=${label.join('\n')}
  >
    <span class="for-readers">${label.join('. ')}</span>
    <b class="tile-name" aria-hidden="true">
      ${asks ? icon(Hand) : nothing}<span>${seat.name}</span>${partner && html`+<span>${partner.name}</span>`}
    </b>
    ${guard([screen.join()], () => ledPicture(screen))}
    <span class="tile-facts" aria-hidden="true">
      <b class="tile-step ${state ?? ''} ${(number?.length ?? 0) > 2 ? 'is-wide' : ''}"
        >${number ?? icon(place ? Code : Minus)}${stateShape && icon(stateShape, 'state')}</b
      >
      ${repeats && html`<b class="tile-repeats">${icon(Repeat2)}${repeats}</b>`}
      <span class="tile-time ${ms >= LONG_WAIT_MS ? 'is-long' : ''}">${time}</span>
    </span>
  </a>`;
}

/** Every learner keeps one place. A pair's screen stands in that of the first, and the other's points to it. */
export function wallView(room: LiveRoom): unknown {
  const { state, now, packs } = room;
  const seats = [...state.seats.values()];
  const placed = new Set<string>();
  const tiles = seats.map((seat) => {
    const partner = partnerOf(state, seat);
    placed.add(seat.id);
    return { seat, partner, isSecond: !!partner && placed.has(partner.id) };
  });
  const tile = ({ seat, partner, isSecond }: (typeof tiles)[number]): unknown => {
    const address = workAddress(room.id, seat.id);
    if (!isHere(seat)) {
      const words = t(seat.lastSeenAt === undefined ? roomText.neverCame : roomText.away);
      return emptyTile(seat, address, UserRoundX, words, whenSeen(seat));
    }
    if (partner && isSecond)
      return emptyTile(seat, address, UsersRound, t(roomText.worksWith, { name: partner.name }));
    return screenTile(room, seat, partner, address);
  };
  const changesOf = ({ seat, partner }: (typeof tiles)[number]): unknown[] => [
    seat,
    partner,
    locale.value,
    Math.floor(withoutProgress(seat, now).ms / 60_000),
    describePlace(packs, isHere(seat) ? seat.place : undefined).title,
  ];
  return html`<ul
      class="plain-list wall ${seats.length <= SMALL_CLASS ? 'is-small' : ''}"
      aria-label=${t(roomText.wall)}
    >
      ${repeat(
        tiles,
        ({ seat }) => seat.id,
        (one) => html`<li>${guard(changesOf(one), () => tile(one))}</li>`,
      )}
    </ul>
    <p class="row small muted wall-legend" aria-hidden="true">
      <span><b class="tile-step">4</b>${t(roomText.legendStep)}</span>
      <span><span class="tile-time">${duration(5 * 60_000)}</span>${t(roomText.legendTime)}</span>
      <span
        ><b class="tile-repeats">${icon(Repeat2)}${REPEATS_FOR_A_SIGN}</b>${t(roomText.legendRepeats)}</span
      >
    </p>`;
}
