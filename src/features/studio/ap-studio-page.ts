import { html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { ArrowLeft, Eye, History, Redo2, Send, ShieldCheck, Undo2 } from 'lucide';
import { appText } from '../../platform/ui/words/app.ts';
import { LOCALE_NAMES, type Locale } from '../../platform/i18n/locale.ts';
import { studioText } from './words/studio.ts';
import type { StepTab } from './model/faults.ts';
import { stepIdsOf } from '../../packs/editing/step-files.ts';
import { languagesOf } from '../../packs/editing/texts.ts';
import { recordTranslations } from '../../packs/translations.ts';
import { ApElement } from '../../platform/ui/element.ts';
import { button, icon, iconButton, valueOf } from '../../platform/ui/parts.ts';
import { go, href, setTitle } from '../../platform/ui/address.ts';
import { t } from '../../platform/ui/settings.ts';
import { watch } from '../../platform/ui/signal.ts';
import './ap-pack-editor.ts';
import './ap-proof-view.ts';
import './ap-step-editor.ts';
import { titleOf, type Draft } from './draft.ts';
import { showDraftVersions } from './draft-versions.ts';
import { workbenchText } from '../../workbench/words/workbench.ts';
import '../../steps/kit/forms/forms.css';
import { Proof } from './proof.ts';
import { stepRail } from './step-rail.ts';
import './studio.css';
import type { Forms } from './forms.ts';

export type StudioPlace = 'pack' | 'proof' | { readonly stepId: string; readonly tab: StepTab };

@customElement('ap-studio-page')
export class ApStudioPage extends ApElement {
  @property({ attribute: false }) draft!: Draft;
  @property({ attribute: false }) forms!: Forms;
  @property({ attribute: false }) place: StudioPlace = 'pack';

  constructor() {
    super();
    watch(this, () => this.draft);
    this.addEventListener('focusout', () => this.draft.flush());
  }

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('keydown', this.onShortcut);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener('keydown', this.onShortcut);
  }

  protected override firstUpdated(): void {
    this.querySelector('.studio-rail li > [aria-current]')?.parentElement?.scrollIntoView({
      block: 'nearest',
      inline: 'nearest',
    });
  }

  override render(): unknown {
    const { draft, place } = this;
    const step =
      typeof place === 'object' && stepIdsOf(draft.files).includes(place.stepId) ? place : undefined;
    const body = this.renderBody(step);
    setTitle(titleOf(draft.files));
    return html`${this.renderBar(step?.stepId)}${stepRail(draft, this.forms, place === 'proof' ? undefined : (step?.stepId ?? ''))}${body}`;
  }

  private renderBody(step: Exclude<StudioPlace, string> | undefined): unknown {
    const { draft } = this;
    if (step) {
      return html`<ap-step-editor
        class="card studio-body"
        .draft=${draft}
        .forms=${this.forms}
        .stepId=${step.stepId}
        .tab=${step.tab}
      ></ap-step-editor>`;
    }
    if (this.place === 'proof')
      return html`<ap-proof-view class="card studio-body" .draft=${draft}></ap-proof-view>`;
    return html`<ap-pack-editor class="card studio-body" .draft=${draft}></ap-pack-editor>`;
  }

  private renderBar(stepId = stepIdsOf(this.draft.files)[0] ?? ''): unknown {
    const { draft } = this;
    const isProving = this.place === 'proof';
    const giveOut = (): void => {
      Proof.of(draft).askToGiveOut();
      go('studio', draft.key, 'proof');
    };
    return html`<div class="row studio-bar">
      <a
        class="button square quiet"
        href=${href('teachers')}
        aria-label=${t(studioText.myPacks)}
        title=${t(studioText.myPacks)}
        >${icon(ArrowLeft)}</a
      >
      <h1>${titleOf(draft.files)}</h1>
      ${this.renderLanguage()}
      ${iconButton(Undo2, t(appText.undo), () => draft.undo(), { disabled: !draft.canUndo, repeats: true })}
      ${iconButton(Redo2, t(studioText.redo), () => draft.redo(), { disabled: !draft.canRedo, repeats: true })}
      ${iconButton(History, t(workbenchText.versions), () => showDraftVersions(draft))}
      <div class="row">
        <a class="button" href=${href('studio', draft.key, 'try', stepId)}
          >${icon(Eye)}${t(studioText.tryIt)}</a
        >
        <a
          class="button"
          href=${href('studio', draft.key, 'proof')}
          aria-current=${isProving ? 'page' : nothing}
          >${icon(ShieldCheck)}${t(studioText.prove)}</a
        >
        ${button(t(studioText.giveOut), giveOut, { icon: Send, look: isProving ? 'primary' : '' })}
      </div>
    </div>`;
  }

  private renderLanguage(): unknown {
    const { draft } = this;
    const languages = languagesOf(draft.files);
    if (languages.length === 1) return nothing;
    return html`<label class="row small muted"
      ><span>${t(studioText.writingIn)}</span>
      <select
        class="field"
        aria-label=${t(studioText.writingIn)}
        @change=${(event: Event) => {
          draft.amend(recordTranslations);
          draft.language = valueOf(event) as Locale;
        }}
      >
        ${languages.map((code) => html`<option value=${code} lang=${code} .selected=${live(code === draft.language)}>${LOCALE_NAMES[code]}</option>`)}
      </select></label
    >`;
  }

  /** Boxes, editors and painters have an undo of their own. */
  private readonly onShortcut = (event: KeyboardEvent): void => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || !['z', 'y'].includes(key) || event.defaultPrevented) return;
    if ((event.target as Element).closest('input:not([type=checkbox]), textarea, ap-file-editor, dialog'))
      return;
    event.preventDefault();
    if (key === 'y' || event.shiftKey) this.draft.redo();
    else this.draft.undo();
  };
}
