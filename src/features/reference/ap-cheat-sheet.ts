import { html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { signatureOf } from '../../../sandbox/library.ts';
import { groupText, libraryText } from '../../language/words/library.ts';
import { ApElement } from '../../platform/ui/element.ts';
import { highlight } from '../../platform/ui/highlight.ts';
import { withCode } from '../../platform/ui/parts.ts';
import { locale, t } from '../../platform/ui/settings.ts';
import { callDetails, groupNames, GROUPS } from './entries.ts';

/** The reference in brief, for beside the editor. */
@customElement('ap-cheat-sheet')
export class ApCheatSheet extends ApElement {
  override render(): unknown {
    return GROUPS.map(
      ({ group, names }) =>
        html`<h2>${t(groupText[group])}</h2>
          ${groupNames(group)}
          ${names.map(
            (name) =>
              html`<details>
                <summary>
                  <span class="call-signature">${signatureOf(name)}</span
                  ><span>${withCode(t(libraryText[name].summary))}</span>
                </summary>
                <div class="stack">
                  ${callDetails(name)}
                  <pre>${highlight(libraryText[name].example[locale.value])}</pre>
                </div>
              </details>`,
          )}`,
    );
  }
}
