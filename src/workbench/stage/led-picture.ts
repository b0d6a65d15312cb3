import { html, nothing, svg, type TemplateResult } from 'lit';
import { COLOUR_SIGNS, COLOURS, type Colour } from '../../../sandbox/colours.ts';
import { screenFromRows } from '../../../sandbox/screen.ts';
import { symbolsAt } from './colour-symbols.ts';
import { DARK_PANEL, isDense, isMostlyBlack, LAMP_COLOURS } from './lamps.ts';

/** One path a colour: a stroke of no length with round caps is a dot. */
function lampsAt(colour: Colour, centres: readonly string[]): unknown {
  if (centres.length === 0) return nothing;
  const dots = centres.map((centre) => `${centre}h0`).join('');
  return svg`<path stroke=${LAMP_COLOURS[colour]} stroke-width="0.82" stroke-linecap="round" d=${dots} />${symbolsAt(colour, centres)}`;
}

/** One stroke for each run of a colour in a row. */
function pixels(rows: readonly string[]): unknown {
  const strokes = new Map<string, string>();
  for (const [y, row] of rows.entries()) {
    for (const { 0: run, 1: sign = '', index } of row.matchAll(/(.)\1*/g))
      strokes.set(sign, `${strokes.get(sign) ?? ''}M${index + 0.5} ${y + 1}h${run.length}`);
  }
  return COLOURS.map((colour, code) => {
    const path = strokes.get(COLOUR_SIGNS.charAt(code));
    return path && svg`<path stroke=${LAMP_COLOURS[colour]} shape-rendering="crispEdges" d=${path} />`;
  });
}

function lamps(rows: readonly string[]): unknown {
  const centresOf = (sign: string): string[] =>
    rows.flatMap((row, y) => [...row].flatMap((point, x) => (point === sign ? `M${x + 1} ${y + 1}` : [])));
  const { width, height, points } = screenFromRows(rows);
  const panel = svg`<rect x="0.5" y="0.5" width=${width} height=${height} rx="0.5" fill=${DARK_PANEL} />`;
  return [
    points.length > 1 && isMostlyBlack(points) ? panel : nothing,
    COLOURS.map((colour, code) => lampsAt(colour, centresOf(COLOUR_SIGNS.charAt(code)))),
  ];
}

/** A small still picture of a screen. Without a label it is decoration. */
export function ledPicture(rows: readonly string[], label?: string): TemplateResult {
  const [width, height] = [rows[0]?.length ?? 0, rows.length];
  return html`<svg
    class="led-picture"
    viewBox="0 0 ${width + 1} ${height + 1}"
    role=${label ? 'img' : 'presentation'}
    aria-label=${label ?? nothing}
  >
    ${isDense({ width, height }) ? pixels(rows) : lamps(rows)}
  </svg>`;
}

/** One lamp with its symbol, beside something that has its colour. Shown only when the setting is on. */
export function symbolLamp(colour: Colour): TemplateResult {
  return html`<svg class="colour-symbol symbol-lamp" viewBox="-0.41 -0.41 0.82 0.82" aria-hidden="true">
    ${lampsAt(colour, ['M0 0'])}
  </svg>`;
}
