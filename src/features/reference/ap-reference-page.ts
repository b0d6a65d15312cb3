import { html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { Pencil, Play } from 'lucide';
import { signatureOf, type LibraryName } from '../../../sandbox/library.ts';
import { appText } from '../../platform/ui/words/app.ts';
import { groupText, libraryText } from '../../language/words/library.ts';
import { ApElement } from '../../platform/ui/element.ts';
import { highlight } from '../../platform/ui/highlight.ts';
import { button, icon, withCode } from '../../platform/ui/parts.ts';
import '../../workbench/stage/ap-console.ts';
import '../../workbench/stage/ap-stage.ts';
import { Runner } from '../../workbench/stage/runner.ts';
import { href, renameAddress, setTitle } from '../../platform/ui/address.ts';
import { locale, t } from '../../platform/ui/settings.ts';
import { callDetails, groupNames, GROUPS } from './entries.ts';
import { referenceText } from './words/reference.ts';

@customElement('ap-reference-page')
export class ApReferencePage extends ApElement {
  /** The call to scroll to. */
  @property() call?: string;
  private readonly runner = new Runner();

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.runner.clear();
  }

  override render(): unknown {
    setTitle(t(appText.reference));
    return html`<div class="page reference">
      <div class="stack entries">
        <h1>${t(appText.reference)}</h1>
        <p class="muted">${withCode(t(referenceText.lead))}</p>
        <nav class="names" aria-label=${t(referenceText.calls)}>
          ${GROUPS.flatMap(({ names }) => names).map(
            (name) =>
              html`<a
                class="call-signature"
                href=${href('reference', name)}
                @click=${(event: Event) => this.jump(event, name)}
                >${name}</a
              >`,
          )}
        </nav>
        ${GROUPS.map(
          ({ group, names }) =>
            html`<h2>${t(groupText[group])}</h2>
              ${groupNames(group)} ${names.map((name) => this.renderCall(name))}`,
        )}
      </div>
      <div class="card try-out">
        <ap-stage .runner=${this.runner}></ap-stage><ap-console .runner=${this.runner}></ap-console>
      </div>
    </div>`;
  }

  protected override firstUpdated(): void {
    this.runner.prepare();
    if (this.call) this.scrollToCall(this.call);
  }

  private renderCall(name: LibraryName): unknown {
    const text = libraryText[name].example[locale.value];
    return html`<article class="card stack" id="call-${name}" aria-label=${name}>
      <h3 class="call-signature">${signatureOf(name)}</h3>
      <p><b>${withCode(t(libraryText[name].summary))}</b></p>
      ${callDetails(name)}
      <pre>${highlight(text)}</pre>
      <div class="row">
        ${button(t(referenceText.runExample), () => this.runner.start({ text, map: libraryText[name].map }), { icon: Play })}
        <a class="button quiet" href=${href('example', name)}
          >${icon(Pencil)}${t(referenceText.changeExample)}</a
        >
      </div>
    </article>`;
  }

  private jump(event: Event, name: string): void {
    event.preventDefault();
    renameAddress('reference', name);
    this.scrollToCall(name);
  }

  private scrollToCall(name: string): void {
    document.getElementById(`call-${name}`)?.scrollIntoView();
  }
}
