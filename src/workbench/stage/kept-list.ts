import { html, nothing } from 'lit';
import { button } from '../../platform/ui/parts.ts';
import { t } from '../../platform/ui/settings.ts';
import type { Runner } from './runner.ts';
import { playerText } from './words/player.ts';

const LONGEST_SHOWN = 60;

/** What the program has kept with `Pastreaza`, and the way to clear it. */
export function keptList({ kept, keeper }: Runner, clear: () => void): unknown {
  if (kept.length === 0) return nothing;
  const shown = (json: string): string =>
    json.length > LONGEST_SHOWN ? `${json.slice(0, LONGEST_SHOWN)}…` : json;
  return html`<details class="kept-values">
    <summary>${t(keeper?.isStored ? playerText.kept : playerText.keptForNow)}</summary>
    <ul>
      ${kept.map(([name, json]) => html`<li><code>${name} = ${shown(json)}</code></li>`)}
    </ul>
    ${button(t(playerText.clearKept), clear)}
  </details>`;
}
