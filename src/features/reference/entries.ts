import { html, nothing, type TemplateResult } from 'lit';
import { COLOUR_SIGNS, COLOURS } from '../../../sandbox/colours.ts';
import { NAMED_KEYS } from '../../../sandbox/keys.ts';
import { LIBRARY, LIBRARY_NAMES, type LibraryGroup, type LibraryName } from '../../../sandbox/library.ts';
import { libraryText } from '../../language/words/library.ts';
import { withCode } from '../../platform/ui/parts.ts';
import { keyName } from '../../workbench/stage/key-pad.ts';
import { ledPicture } from '../../workbench/stage/led-picture.ts';
import { t } from '../../platform/ui/settings.ts';
import './reference.css';

export const GROUPS: { group: LibraryGroup; names: LibraryName[] }[] = [
  ...new Set(LIBRARY_NAMES.map((name) => LIBRARY[name].group)),
].map((group) => ({ group, names: LIBRARY_NAMES.filter((name) => LIBRARY[name].group === group) }));

export function callDetails(name: LibraryName): TemplateResult {
  const { details, parameters } = libraryText[name];
  const rows = Object.entries(parameters).map(
    ([parameter, text]) =>
      html`<dt><code>${parameter}</code></dt>
        <dd>${withCode(t(text))}</dd>`,
  );
  return html`<p>${withCode(t(details))}</p>
    ${rows.length > 0 ? html`<dl class="parameters">${rows}</dl>` : nothing}`;
}

/** The names that go with a group of calls: the colours, or the keys. */
export function groupNames(group: LibraryGroup): unknown {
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
