import { html, nothing } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { ChevronLeft, ChevronRight, ListChecks, ListOrdered } from 'lucide';
import { appText } from '../../platform/ui/words/app.ts';
import { freshRecording } from '../../workbench/stage/runner.ts';
import { lessonText } from './words/lesson.ts';
import { attempt, showDialog } from '../../platform/ui/dialog.ts';
import { ApElement } from '../../platform/ui/element.ts';
import { highlight } from '../../platform/ui/highlight.ts';
import { button, iconButton } from '../../platform/ui/parts.ts';
import { tabs, type Tab } from '../../platform/ui/tabs.ts';
import { local } from '../pack-library/pack-library.ts';
import { progressIn } from './pack-standing.ts';
import { go, href, setTitle } from '../../platform/ui/address.ts';
import { t } from '../../platform/ui/settings.ts';
import { watch } from '../../platform/ui/signal.ts';
import '../../workbench/ap-workbench.ts';
import type { ApWorkbench } from '../../workbench/ap-workbench.ts';
import { runButtons, toolsMenu } from '../../workbench/work-tools.ts';
import { shownLesson } from './additions.ts';
import './ap-lesson-text.ts';
import type { LessonSession } from './lesson-session.ts';
import './lesson.css';
import { startChoices, stepWork } from './step-work.ts';
import { isRoomy, taskCard } from './task.ts';
import { stepLabels } from '../../packs/step-labels.ts';

@customElement('ap-lesson-page')
export class ApLessonPage extends ApElement {
  @property({ attribute: false }) lesson!: LessonSession;
  @state() private tab = 'lesson';
  @query('ap-workbench') private readonly workbench!: ApWorkbench;

  constructor() {
    super();
    watch(this, () => this.lesson);
    watch(this, () => this.lesson.work);
    watch(this, () => isRoomy);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    shownLesson.value = this.lesson;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    if (shownLesson.value === this.lesson) shownLesson.value = undefined;
  }

  protected override firstUpdated(): void {
    this.workbench.pane = 'side';
  }

  override render(): unknown {
    const { lesson } = this;
    const { pack, view, work, verdict } = lesson;
    setTitle(`${lesson.title} · ${local(pack.title)}`);
    const check = button(t(view.checkLabel ?? lessonText.check), () => this.check(), {
      icon: ListChecks,
      look: verdict?.passed ? '' : 'primary',
    });
    const toolbar = html`<div class="toolbar ${pack.forTest ? 'in-test' : ''}">
      ${work.textToRun === undefined ? nothing : runButtons(work, '')}<span class="grow"></span>
      ${check} ${toolsMenu(work, startChoices(lesson), view.hasEditor)}
    </div>`;
    return html`<ap-workbench
      class=${!view.hasEditor && work.runner.status === 'idle' ? 'designing' : ''}
      kind=${lesson.step.kind}
      .session=${work}
      sideLabel=${t(lessonText.lesson)}
      .side=${this.renderSide()}
      .work=${[toolbar, taskCard(lesson), stepWork(lesson, () => this.check())]}
      .action=${check}
      stageLabel=${view.stageLabel ? t(view.stageLabel) : ''}
      .stage=${view.stage?.(lesson)}
      .aside=${lesson.goal && html`<ap-goal .frames=${lesson.goal}></ap-goal>`}
    ></ap-workbench>`;
  }

  private renderSide(): unknown {
    const { lesson, tab } = this;
    const { view, work } = lesson;
    const { program } = lesson.exercise;
    const support = [
      ...(program ? [{ name: 'program.js', text: program }] : []),
      ...(work.surroundings.support ?? []),
    ];
    const ownTabs = view.sideTabs?.(lesson) ?? [];
    const all: Tab<string>[] = [
      { id: 'lesson', label: t(isRoomy.value ? lessonText.lesson : lessonText.task) },
      ...ownTabs,
      ...(support.length > 0 ? [{ id: 'files', label: t(lessonText.files) } as const] : []),
      { id: 'reference', label: t(appText.reference) },
    ];
    return html`${this.renderSteps()} ${tabs(all, tab, (next) => this.select(next))}
      <ap-lesson-text class="pane-scroll" ?hidden=${tab !== 'lesson'} .lesson=${lesson}></ap-lesson-text>
      ${ownTabs.map((own) => own.pane(own.id === tab))}
      ${
        tab === 'files'
          ? html`<div class="pane-scroll stack support-files">
              ${support.map(
                ({ name, text }) =>
                  html`<details>
                    <summary>${name}</summary>
                    <pre>${highlight(text)}</pre>
                  </details>`,
              )}
            </div>`
          : nothing
      }
      ${tab === 'reference' ? html`<ap-cheat-sheet class="pane-scroll"></ap-cheat-sheet>` : nothing}`;
  }

  private renderSteps(): unknown {
    const { pack, step } = this.lesson;
    const index = pack.steps.indexOf(step);
    const place = `${stepLabels(pack.steps)[index]} / ${pack.steps.filter(({ practice }) => !practice).length}`;
    const arrow = (offset: number): unknown => {
      const other = pack.steps[index + offset];
      const [shape, label] =
        offset < 0 ? [ChevronLeft, lessonText.stepBefore] : [ChevronRight, lessonText.stepAfter];
      return iconButton(shape, t(label), () => other && go(...this.lesson.addressOf(other.id)), {
        disabled: !other,
        repeats: true,
      });
    };
    return html`<nav class="step-bar" aria-label=${t(lessonText.allSteps)}>
      <a class="grow" href=${href(...this.lesson.addressOf())}>${local(pack.title)}</a>
      ${arrow(-1)}${button(place, () => attempt(() => this.showSteps()), { icon: ListOrdered, look: 'quiet', title: t(lessonText.allSteps) })}${arrow(1)}
    </nav>`;
  }

  private async showSteps(): Promise<void> {
    const { pack, step } = this.lesson;
    const { stepList } = await import('./step-list.ts');
    const progress = progressIn(pack, await this.lesson.store.listProgress());
    showDialog(
      local(pack.title),
      (close) => html`<div @click=${close}>${stepList(pack, progress, step.id, this.lesson.addressOf)}</div>`,
    );
    document.querySelector<HTMLElement>('dialog [aria-current="step"]')?.focus();
  }

  private select(tab: string): void {
    this.tab = tab;
    const own = this.lesson.view.sideTabs?.(this.lesson).find(({ id }) => id === tab);
    if (own) void attempt(() => own.load());
    if (tab === 'reference') void attempt(() => import('../reference/ap-cheat-sheet.ts'));
  }

  private async check(): Promise<void> {
    this.tab = 'lesson';
    this.workbench.pane = 'side';
    await this.updateComplete;
    const { work, view } = this.lesson;
    if (view.runsWithCheck && !work.isRunCurrent)
      work.runner.start(this.lesson.source, {
        recording: freshRecording(),
        takesKeys: false,
        isSilent: true,
      });
    await this.lesson.check();
  }
}
