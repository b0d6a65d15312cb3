import { html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { ref } from 'lit/directives/ref.js';
import type { Difference } from '../../../platform/storage/merge.ts';
import type { Store } from '../../../platform/storage/store.ts';
import { explainError } from '../../../platform/ui/dialog.ts';
import { ApElement } from '../../../platform/ui/element.ts';
import { withCode } from '../../../platform/ui/parts.ts';
import { t } from '../../../platform/ui/settings.ts';
import { formatMoment } from '../../../platform/ui/time.ts';
import { differingTexts } from '../../../workbench/content-preview.ts';
import { createDiff } from '../../../workbench/editor/create-diff.ts';
import type { Diff } from '../../../workbench/editor/editor.ts';
import { isClassProject } from '../class-project/is-project.ts';
import { importText } from '../words/import.ts';

type Side = Difference['inUse'];

const SIDE_TEXT = { here: importText.here, theirs: importText.inFile };

/** Shows the two texts of one work side by side. A choice takes effect at once. */
@customElement('ap-text-choice')
export class ApTextChoice extends ApElement {
  @property({ attribute: false }) store!: Store;
  @property({ attribute: false }) workId!: string;
  @property({ attribute: false }) label!: string;
  @property({ attribute: false }) difference!: Difference;
  @property({ attribute: false }) isOpen = false;
  @state() private chosen?: Side;
  private diff?: Diff;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.diff?.dispose();
  }

  override render(): unknown {
    const inUse = this.chosen ?? this.difference.inUse;
    const option = (side: Side): unknown =>
      html`<label class="row"
        ><input
          type="radio"
          name=${this.workId}
          .checked=${side === inUse}
          @change=${() => this.choose(side)}
        />
        <span class="grow"
          >${t(SIDE_TEXT[side])}
          <span class="muted small">${formatMoment(this.difference[side].updatedAt)}</span></span
        ></label
      >`;
    const toggle = ({ target }: Event): void => {
      this.isOpen = (target as HTMLDetailsElement).open;
    };
    return html`<details .open=${this.isOpen} @toggle=${toggle}>
      <summary>${withCode(this.label)}</summary>
      <div class="text-options" role="radiogroup" aria-label=${this.label}>
        ${option('here')}${option('theirs')}
      </div>
      ${this.isOpen ? html`<div class="text-difference" ${ref(this.onHost)}></div>` : nothing}
    </details>`;
  }

  private choose(side: Side): Promise<void> {
    this.chosen = side;
    return this.store.chooseContent(this.workId, this.difference[side].content);
  }

  private readonly onHost = (host?: Element): void => {
    this.diff?.dispose();
    this.diff = undefined;
    if (!(host instanceof HTMLElement)) return;
    this.showDiff(host).catch((error: unknown) => {
      host.textContent = explainError(error);
    });
  };

  private async showDiff(host: HTMLElement): Promise<void> {
    const { here, theirs } = this.difference;
    const [original, modified] = differingTexts(this.workId, here.content, theirs.content);
    const diff = await createDiff(host, {
      original,
      modified,
      language: isClassProject(here.content) ? 'pseudo' : 'javascript',
      originalLabel: t(SIDE_TEXT.here),
      modifiedLabel: t(SIDE_TEXT.theirs),
    });
    if (host.isConnected) this.diff = diff;
    else diff.dispose();
  }
}
