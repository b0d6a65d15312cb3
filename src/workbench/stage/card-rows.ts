import { html, nothing, type TemplateResult } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import type { Card, CardRow } from '../../../sandbox/cards.ts';
import { colourText } from '../../language/words/colours.ts';
import { t } from '../../platform/ui/settings.ts';
import './card-rows.css';
import { LAMP_COLOURS } from './lamps.ts';
import { symbolLamp } from './led-picture.ts';

/** 14%, as the last two digits of a colour. */
const TINT_ALPHA = '24';

export function cardColour({ colour }: Card): ReturnType<typeof styleMap> {
  return styleMap({ '--card': LAMP_COLOURS[colour], '--card-tint': LAMP_COLOURS[colour] + TINT_ALPHA });
}

/** The card that a choice is about: the one with the longest name that its label starts with. */
export function cardOfChoice(label: string, rows: readonly CardRow[]): Card | undefined {
  const named = rows.flatMap(({ cards }) => cards).filter(({ name }) => name && label.startsWith(name));
  return named.sort((a, b) => b.name.length - a.name.length)[0];
}

function cardView(card: Card): TemplateResult {
  const { name, value, text, colour } = card;
  return html`<li
    class="playing-card ${text ? 'with-text' : ''}"
    style=${cardColour(card)}
    title=${text || nothing}
  >
    ${symbolLamp(colour)}<b>${name}</b>${value && html`<span class="card-value">${value}</span>`}
    <span class="for-readers">${t(colourText[colour])}</span>${text && html`<small>${text}</small>`}
  </li>`;
}

/** What a program has laid out with `Arata`. */
export function cardRows(rows: readonly CardRow[]): unknown {
  if (rows.length === 0) return nothing;
  return html`<div
    class="card-rows"
    tabindex="0"
    role="group"
    aria-label=${rows.map(({ title }) => title).join(', ')}
  >
    ${rows.map(
      ({ title, cards }) =>
        html`<div>
          <b class="card-title">${title}</b>
          <ul class="plain-list" aria-label=${title}>
            ${cards.map(cardView)}
          </ul>
        </div>`,
    )}
  </div>`;
}
