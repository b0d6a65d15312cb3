import { html, type TemplateResult } from 'lit';
import { screenFromRows } from '../../../sandbox/screen.ts';
import { differingPoints } from '../../packs/screen-difference.ts';
import './ap-led-screen.ts';
import { t } from '../../platform/ui/settings.ts';
import './screen-comparison.css';
import { playerText } from './words/player.ts';

/** Two screens side by side, with a frame round each point at which they differ. Either may be missing. */
export function screenComparison(
  expected?: readonly string[],
  actual?: readonly string[],
  isMap = false,
): TemplateResult {
  const marks = expected && actual ? differingPoints(expected, actual) : [];
  const figure = (rows: readonly string[] | undefined, label: string): unknown =>
    rows &&
    html`<figure>
      <ap-led-screen
        .screen=${screenFromRows(rows)}
        .marks=${marks}
        .isMap=${isMap}
        .label=${label}
      ></ap-led-screen>
      <figcaption>${label}</figcaption>
    </figure>`;
  return html`<div class="screen-comparison">
    ${figure(expected, t(playerText.expected))}${figure(actual, t(playerText.actual))}
  </div>`;
}
