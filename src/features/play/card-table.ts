import { html, nothing } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import { Info, Trophy } from 'lucide';
import { fullTitle, isFaceDown, rowsSeenBy, type Card, type CardRow } from '../../../sandbox/cards.ts';
import type { Player } from '../../../sandbox/recording.ts';
import { showDialog } from '../../platform/ui/dialog.ts';
import { icon } from '../../platform/ui/parts.ts';
import { t } from '../../platform/ui/settings.ts';
import type { LiveUpdate } from '../../runs/live/protocol.ts';
import type { StageParts } from '../../workbench/stage/ap-stage.ts';
import { choicesOfCards, verbOf } from '../../workbench/stage/card-choices.ts';
import { cardColour, cardList, scoreTable, type Picking } from '../../workbench/stage/card-rows.ts';
import { playText } from './words/play.ts';
import './card-table.css';
import './table-cards.css';

/** Below this share of the window's height, a press was where a hand-over usually puts its button. */
const LOW = 0.68;

let wasPressedLow = false;
addEventListener(
  'pointerdown',
  ({ clientY }) => {
    wasPressedLow = clientY > LOW * innerHeight;
  },
  true,
);

/** A run's rows as a card table: the opponent above, the question in the middle, the player below, and the log. */
export class CardTable {
  /** Where the present hand-over lies. It keeps away from the press that brought it, and then stays put. */
  private handOverPlace?: 'high' | 'low';

  render(latest: LiveUpdate, parts: StageParts, log: unknown): unknown {
    const { isHandOver, holder } = parts.sharing;
    const { reader = isHandOver ? 0 : holder, question } = latest;
    const near = (latest.reader ?? holder) === 2 ? 2 : 1;
    const far = near === 1 ? 2 : 1;
    const rows = rowsSeenBy(reader, latest.cards);
    const choices = choicesOfCards(rows, parts.offered);
    const picking = { choices, pick: parts.pick };
    const onCards = new Set(
      [...choices].flatMap(([card, choice]) => (verbOf(card) === undefined ? [] : choice)),
    );
    const middle = rows.filter(({ seat }) => !seat);
    const hasScores = middle.some(({ scores }) => scores);
    this.handOverPlace = isHandOver ? (this.handOverPlace ?? (wasPressedLow ? 'high' : 'low')) : undefined;
    return html`<div
      class="card-table ${hasScores ? 'with-scores' : ''} ${isHandOver ? 'with-hand-over' : ''}"
    >
      <div class="table-log">${parts.caption} ${log}</div>
      <div class="table-felt">
        ${seatView(far, `far ${latest.awaitsOther && reader ? 'is-asked' : ''}`, rows, picking)}
        <div class="table-middle ${this.handOverPlace ? `hand-over ${this.handOverPlace}` : ''}">
          ${parts.questionWithout(onCards)}
          ${middle.map((row) => (row.scores ? scoresView(row) : rowView(row, rows, picking)))}
        </div>
        ${seatView(near, `near ${question ? 'is-asked' : ''}`, rows, picking)}
      </div>
    </div>`;
  }
}

function seatView(seat: Player, look: string, rows: readonly CardRow[], picking: Picking): unknown {
  const own = rows.filter((row) => row.seat === seat);
  const named = own.find(({ isName }) => isName);
  const name = named?.title ?? t(playText.seat, { number: seat });
  const [front, ...behind] = own.filter(({ isName }) => !isName).map((row) => rowView(row, rows, picking));
  return html`<div class="table-seat ${look}" role="group" aria-label=${name}>
    <div class="seat-player">
      <h2 title=${name}><bdi>${name}</bdi></h2>
      <ul class="plain-list">
        ${named?.cards.map(counterView)}
      </ul>
    </div>
    <div class="seat-front">${front}</div>
    ${behind.length > 0 ? html`<div class="seat-behind">${behind}</div>` : nothing}
  </div>`;
}

function counterView(card: Card): unknown {
  return html`<li class="seat-counter" style=${cardColour(card)} title=${card.text || nothing}>
    <span>${card.name}</span> <b>${card.value}</b>
  </li>`;
}

function rowView(row: CardRow, rows: readonly CardRow[], picking: Picking): unknown {
  const { title, cards } = row;
  const label = fullTitle(row, rows);
  const isHidden = cards.length > 0 && cards.every((card) => isFaceDown(card, row));
  // A small card has no room for its text, and a finger cannot hover.
  const enlarge = (): void =>
    showDialog(label, () => html`<div class="enlarged-cards">${cardList(row, label)}</div>`);
  const onCardClick = ({ target }: Event): void => {
    if (
      target instanceof Element &&
      target.closest('.playing-card:not(.can-pick)') &&
      !target.closest('button')
    )
      enlarge();
  };
  const heading = cards.some(({ text }) => text)
    ? html`<button type="button" aria-label=${t(playText.readCards, { row: label })} @click=${enlarge}>
        ${title} ${icon(Info)}
      </button>`
    : title;
  return html`<div
    class="table-row ${isHidden ? 'face-down' : ''} ${cards.length === 0 ? 'is-empty' : ''}"
    style=${styleMap({ '--count': Math.max(cards.length, 1) })}
    @click=${onCardClick}
  >
    <div class="row-title">${heading}</div>
    ${cardList(row, label, picking)}
  </div>`;
}

function scoresView(row: CardRow): unknown {
  return html`<div class="table-scores">${icon(Trophy)}${scoreTable(row)}</div>`;
}
