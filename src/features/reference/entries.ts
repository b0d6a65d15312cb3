import { html, nothing, type TemplateResult } from 'lit';
import { COLOUR_SIGNS, COLOURS } from '../../../sandbox/colours.ts';
import { NAMED_KEYS } from '../../../sandbox/keys.ts';
import type { LibraryGroup } from '../../../sandbox/library.ts';
import { withCode } from '../../platform/ui/parts.ts';
import { keyName } from '../../workbench/stage/key-pad.ts';
import { ledPicture } from '../../workbench/stage/led-picture.ts';
import { t } from '../../platform/ui/settings.ts';
import './reference.css';
import type { Entry } from './sections.ts';

export function entryDetails({ details, parameters }: Entry): TemplateResult {
  const rows = Object.entries(parameters).map(
    ([parameter, text]) =>
      html`<dt><code>${parameter}</code></dt>
        <dd>${withCode(t(text))}</dd>`,
  );
  return html`<p>${withCode(t(details))}</p>
    ${rows.length > 0 ? html`<dl class="parameters">${rows}</dl>` : nothing}`;
}

/** The names that go with a group of calls: the colours, or the keys. */
export function groupNames(group: LibraryGroup | undefined): unknown {
  if (group === 'screen') {
    const lamps = COLOURS.map(
      (colour, code) => html`<li>${ledPicture([COLOUR_SIGNS.charAt(code)])}<code>${colour}</code></li>`,
    );
    return html`<ul class="plain-list names">
      ${lamps}
    </ul>`;
  }
  if (group !== 'input') return nothing;
  return html`<ul class="plain-list names">
    ${NAMED_KEYS.map((key) => html`<li title=${keyName(key)}><code>'${key}'</code></li>`)}
  </ul>`;
}
