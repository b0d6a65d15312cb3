import { html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { ArrowRight, Flag } from 'lucide';
import { stepTabText, stepText } from './words/step.ts';
import { studioText } from './words/studio.ts';
import { DEMONSTRATION_SEED } from './model/demonstration.ts';
import { STEP_TABS, type StepTab } from './model/faults.ts';
import { draftSource } from '../../packs/editing/sources.ts';
import type { StepFiles } from '../../packs/editing/step-files.ts';
import { isBrokenYaml } from '../../packs/editing/yaml-edit.ts';
import { attempt } from '../../platform/ui/dialog.ts';
import { ApElement } from '../../platform/ui/element.ts';
import { button, notice } from '../../platform/ui/parts.ts';
import { tabs } from '../../platform/ui/tabs.ts';
import '../../workbench/stage/ap-console.ts';
import '../../workbench/stage/ap-stage.ts';
import type { Source } from '../../language/source.ts';
import { Runner } from '../../workbench/stage/runner.ts';
import { renameAddress } from '../../platform/ui/address.ts';
import { t } from '../../platform/ui/settings.ts';
import { watch } from '../../platform/ui/signal.ts';
import { otherAnswersTab, solutionTab, starterTab } from './answer-tabs.ts';
import { canMark, markMoment } from './demonstrate.ts';
import type { Draft } from './draft.ts';
import { faultsOfTab } from './fault-list.ts';
import { Field } from '../../steps/kit/forms/field.ts';
import { fileEditor } from '../../steps/kit/forms/file-editor.ts';
import { moreTab } from './more-tab.ts';
import { taskPreview, taskTab } from './task-tab.ts';
import { stepFilesOf } from './model/step-files.ts';
import type { Forms, StudioStep } from './forms.ts';
import type { StepForm } from '../../steps/kit/step-form.ts';
import type { Message } from '../../platform/i18n/message.ts';
import { playCheck } from '../../steps/checks/play/check.ts';

const TABS = {
  task: taskTab,
  solution: solutionTab,
  starter: starterTab,
  answers: otherAnswersTab,
  more: moreTab,
};

@customElement('ap-step-editor')
export class ApStepEditor extends ApElement implements StudioStep {
  @property({ attribute: false }) draft!: Draft;
  @property({ attribute: false }) forms!: Forms;
  @property({ attribute: false }) stepId = '';
  @property({ attribute: false }) tab: StepTab = 'task';
  @state() opened: string | undefined;
  @state() private isMarking = false;
  /** Kept from the first sight of the fault, so that the box does not vanish under the caret once it is mended. */
  private wasBroken = false;
  private pathOfRun?: string;
  readonly runner = new Runner();

  constructor() {
    super();
    watch(this, () => this.draft);
    // Only the buttons follow the run, and a game sends many frames.
    let seen = '';
    this.runner.subscribe(() => {
      const { status, starts, latest } = this.runner;
      const now = [status, starts, latest.problems.length].join();
      if (now !== seen) this.requestUpdate();
      seen = now;
    });
    this.runner.prepare();
  }

  get step(): StepFiles {
    return stepFilesOf(this.draft.files, this.stepId);
  }

  get form(): StepForm {
    return this.forms.ofStep(this.step.kind);
  }

  get fields(): Field {
    return new Field(this.draft, this.step.yaml);
  }

  run(path: string): void {
    this.pathOfRun = path;
    this.runner.start(this.sourceOf(path), { recording: { seed: DEMONSTRATION_SEED, inputs: [] } });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.runner.clear();
  }

  protected override firstUpdated(): void {
    this.querySelector('[role=tab][aria-selected=true]')?.scrollIntoView({
      block: 'nearest',
      inline: 'nearest',
    });
  }

  override render(): unknown {
    const { draft, step } = this;
    this.wasBroken ||= isBrokenYaml(draft.files, step.yaml);
    if (this.wasBroken) {
      return html`<div class="stack studio-main">
        ${notice('warning', t(studioText.brokenFile))}${fileEditor(draft, step.yaml, step.yaml)}
      </div>`;
    }
    const { labels, runs } = this.form;
    const names: Partial<Record<StepTab, Message>> = labels ?? {};
    const { starter, solution } = step.kind.files;
    const lacks: Partial<Record<StepTab, boolean>> = { starter: starter === 'none', answers: !solution };
    const all = STEP_TABS.filter((id) => !lacks[id]).map((id) => ({
      id,
      label: t(names[id] ?? stepTabText[id]),
    }));
    const tab = all.some(({ id }) => id === this.tab) ? this.tab : 'task';
    const next = all[all.findIndex(({ id }) => id === tab) + 1];
    const onward =
      next &&
      ['task', 'solution'].includes(tab) &&
      html`<div class="studio-onward">
        ${button(t(stepText.next, { tab: next.label }), () => this.select(next.id), { icon: ArrowRight })}
      </div>`;
    const stage = runs && tab !== 'more' ? this.renderStage(tab) : undefined;
    const side = tab === 'task' ? taskPreview(this) : stage;
    return html`${tabs(all, tab, (id) => this.select(id))}
    ${keyed(
      tab,
      html`<div class="studio-columns studio-on-${tab}" role="tabpanel" aria-label=${t(stepTabText[tab])}>
        <div class="stack studio-main">
          ${faultsOfTab(draft, step.id, tab)}${TABS[tab](this)}${onward || nothing}
        </div>
        ${side && html`<div class="stack studio-side">${side}</div>`}
      </div>`,
    )}`;
  }

  private sourceOf(path: string): Source {
    return draftSource(this.draft.files, this.step, path, this.draft.language);
  }

  private get isRunOutdated(): boolean {
    const { pathOfRun, runner } = this;
    return (
      !!runner.run && pathOfRun !== undefined && runner.run.source.text !== this.sourceOf(pathOfRun).text
    );
  }

  private renderStage(tab: StepTab): unknown {
    const isReady = canMark(this);
    // The game keeps the keyboard, so that one run can be marked many times.
    const marker = html`<div
      class="stack studio-marker"
      @mousedown=${(event: Event) => event.preventDefault()}
    >
      ${button(t(stepText.mark), () => this.mark(), { icon: Flag, look: isReady ? 'primary' : '', disabled: !isReady || this.isMarking })}
      <p class="muted small">${t(isReady ? stepText.markHelp : stepText.runFirst)}</p>
    </div>`;
    return html`<ap-stage .runner=${this.runner}></ap-stage>
      ${tab === 'solution' && this.step.kind.checks.includes(playCheck) ? marker : nothing}
      <ap-console .runner=${this.runner} .isOutdated=${this.isRunOutdated}></ap-console>`;
  }

  private async mark(): Promise<void> {
    this.isMarking = true;
    await attempt(() => markMoment(this));
    this.isMarking = false;
  }

  private select(tab: StepTab): void {
    this.tab = tab;
    this.opened = undefined;
    this.runner.clear();
    renameAddress('studio', this.draft.key, 'step', this.stepId, tab);
  }
}
