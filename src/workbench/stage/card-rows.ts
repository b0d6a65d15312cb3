import { html, nothing, type TemplateResult } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import { fullTitle, isFaceDown, type Card, type CardRow } from '../../../sandbox/cards.ts';
import { colourText } from '../../language/words/colours.ts';
import { t } from '../../platform/ui/settings.ts';
import { verbOf } from './card-choices.ts';
import './card-rows.css';
import { LAMP_COLOURS } from './lamps.ts';
import { symbolLamp } from './led-picture.ts';
import { playerText } from './words/player.ts';

/** The cards that answer the present question, and the way to answer it. */
export interface Picking {
  readonly choices: ReadonlyMap<Card, number>;
  readonly pick: (choice: number) => void;
}

/** 14%, as the last two digits of a colour. */
const TINT_ALPHA = '24';
/** A choice past this has no key of its own. */
const LAST_DIGIT = 9;

export function cardColour({ colour }: Card): ReturnType<typeof styleMap> {
  return styleMap({ '--card': LAMP_COLOURS[colour], '--card-tint': LAMP_COLOURS[colour] + TINT_ALPHA });
}

/** It covers its card. */
function pickButton(card: Card, { choices, pick }: Picking): unknown {
  const choice = choices.get(card);
  if (choice === undefined) return nothing;
  const verb = verbOf(card);
  return html`<button
    type="button"
    class="card-pick"
    data-choice=${choice}
    aria-label=${card.choice ?? ''}
    aria-description=${card.text || nothing}
    @click=${() => pick(choice)}
  >
    <span class="card-verb ${verb ? '' : 'only-key'}"
      >${choice < LAST_DIGIT ? html`<kbd>${choice + 1}</kbd>` : nothing}${verb}</span
    >
  </button>`;
}

function emblem({ picture }: Card): unknown {
  if (!picture) return nothing;
  const width = Math.max(...picture.map((row) => row.length));
  const runs = picture.flatMap((row, y) =>
    Array.from(row.matchAll(/#+/g), ({ 0: { length }, index }) => `M${index} ${y}h${length}v1h-${length}z`),
  );
  return html`<svg viewBox="0 0 ${width} ${picture.length}" aria-hidden="true">
    <path d=${runs.join('')} />
  </svg>`;
}

function cardView(card: Card, row: CardRow, picking?: Picking): TemplateResult {
  const { name, value, text, colour } = card;
  const button = picking ? pickButton(card, picking) : nothing;
  const state = picking?.choices.has(card) ? 'can-pick' : '';
  if (isFaceDown(card, row))
    return html`<li class="card-back ${state}">
      <span class="for-readers">${t(playerText.faceDown)}</span>${button}
    </li>`;
  return html`<li
    class="playing-card ${state} ${text ? 'with-text' : ''}"
    style=${cardColour(card)}
    title=${text ? `${name}\n${text}` : nothing}
  >
    <span class="card-band">${emblem(card)}</span
    >${symbolLamp(colour)}<b>${name}</b>${value && html`<span class="card-value">${value}</span>`}
    <span class="for-readers">${t(colourText[colour])}</span>${text && html`<small>${text}</small>`}${button}
  </li>`;
}

export function cardList(row: CardRow, label: string, picking?: Picking): TemplateResult {
  const isHidden = row.cards.length > 0 && row.cards.every((card) => isFaceDown(card, row));
  return html`<ul class="plain-list card-list ${isHidden ? 'face-down' : ''}" aria-label=${label}>
    ${row.cards.map((card) => cardView(card, row, picking))}
  </ul>`;
}

export function scoreTable({ title, scores: [headings = [], ...lines] = [] }: CardRow): TemplateResult {
  return html`<table class="score-table">
    <caption>
      ${title}
    </caption>
    <thead>
      <tr>
        ${headings.map((cell) => (cell ? html`<th scope="col">${cell}</th>` : html`<td></td>`))}
      </tr>
    </thead>
    <tbody>
      ${lines.map(
        ([first, ...cells]) =>
          html`<tr>
            <th scope="row">${first}</th>
            ${cells.map((cell) => html`<td>${cell}</td>`)}
          </tr>`,
      )}
    </tbody>
  </table>`;
}

/** What a program has laid out, as a list. */
export function cardRows(rows: readonly CardRow[], picking?: Picking): unknown {
  if (rows.length === 0) return nothing;
  const rowView = (row: CardRow): unknown => {
    if (row.scores) return scoreTable(row);
    const title = fullTitle(row, rows);
    return html`<div><b class="card-title">${title}</b> ${cardList(row, title, picking)}</div>`;
  };
  return html`<div
    class="card-rows"
    tabindex="0"
    role="group"
    aria-label=${rows.map((row) => fullTitle(row, rows)).join(', ')}
  >
    ${rows.map(rowView)}
  </div>`;
}
