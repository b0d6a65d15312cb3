import { html, nothing, svg, type TemplateResult } from 'lit';
import { COLOUR_SIGNS, COLOURS, type Colour } from '../../../sandbox/colours.ts';
import { symbolsAt } from './colour-symbols.ts';
import { LAMP_COLOURS } from './lamps.ts';

/** One path a colour: a stroke of no length with round caps is a dot. */
function lampsAt(colour: Colour, centres: readonly string[]): unknown {
  if (centres.length === 0) return nothing;
  const dots = centres.map((centre) => `${centre}h0`).join('');
  return svg`<path stroke=${LAMP_COLOURS[colour]} stroke-width="0.82" stroke-linecap="round" d=${dots} />${symbolsAt(colour, centres)}`;
}

/** A small still picture of a screen. Without a label it is decoration. */
export function ledPicture(rows: readonly string[], label?: string): TemplateResult {
  const centresOf = (sign: string): string[] =>
    rows.flatMap((row, y) => [...row].flatMap((point, x) => (point === sign ? `M${x + 1} ${y + 1}` : [])));
  return html`<svg
    class="led-picture"
    viewBox="0 0 ${(rows[0]?.length ?? 0) + 1} ${rows.length + 1}"
    role=${label ? 'img' : 'presentation'}
    aria-label=${label ?? nothing}
  >
    ${COLOURS.map((colour, code) => lampsAt(colour, centresOf(COLOUR_SIGNS.charAt(code))))}
  </svg>`;
}

/** One lamp with its symbol, beside something that has its colour. Shown only when the setting is on. */
export function symbolLamp(colour: Colour): TemplateResult {
  return html`<svg class="colour-symbol symbol-lamp" viewBox="-0.41 -0.41 0.82 0.82" aria-hidden="true">
    ${lampsAt(colour, ['M0 0'])}
  </svg>`;
}
