import { html, nothing } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { ChevronLeft, ChevronRight, ListChecks, ListOrdered } from 'lucide';
import { isDesignPart } from '../../steps/design/model/design.ts';
import { appText } from '../../platform/ui/words/app.ts';
import { lessonText } from '../pack-library/words/lesson.ts';
import { mapText } from '../../steps/map/words/maps.ts';
import { coverOf } from '../../packs/pack.ts';
import { attempt, showDialog } from '../../platform/ui/dialog.ts';
import { ApElement } from '../../platform/ui/element.ts';
import { highlight } from '../../platform/ui/highlight.ts';
import { button, iconButton } from '../../platform/ui/parts.ts';
import { tabs, type Tab } from '../../platform/ui/tabs.ts';
import { packPicture } from '../pack-library/pack-card.ts';
import { local, PackProgress } from '../pack-library/pack-library.ts';
import { stepList } from './step-list.ts';
import { go, href, setTitle } from '../../platform/ui/address.ts';
import { t } from '../../platform/ui/settings.ts';
import { watch } from '../../platform/ui/signal.ts';
import '../../workbench/ap-workbench.ts';
import type { ApWorkbench } from '../../workbench/ap-workbench.ts';
import { runButtons, toolsMenu } from '../../workbench/work-tools.ts';
import './ap-lesson-text.ts';
import { classTools } from './class-tools.ts';
import type { LessonSession } from './lesson-session.ts';
import './lesson.css';
import { startChoices, stepWork } from './step-work.ts';

type SideTab = 'lesson' | 'design' | 'map' | 'files' | 'reference';

@customElement('ap-lesson-page')
export class ApLessonPage extends ApElement {
  @property({ attribute: false }) lesson!: LessonSession;
  @state() private tab: SideTab = 'lesson';
  @query('ap-workbench') private readonly workbench!: ApWorkbench;

  constructor() {
    super();
    watch(this, () => this.lesson);
    watch(this, () => this.lesson.work);
  }

  protected override firstUpdated(): void {
    this.workbench.pane = 'side';
  }

  override render(): unknown {
    const { lesson } = this;
    const { pack, step, work, verdict } = lesson;
    setTitle(`${local(step.title).replaceAll('`', '')} · ${local(pack.title)}`);
    const toolbar = html`<div class="toolbar">
      ${work.textToRun === undefined ? nothing : runButtons(work, '')}<span class="grow"></span>
      ${button(t(lessonText.check), () => this.check(), { icon: ListChecks, look: verdict?.passed ? '' : 'primary' })}
      ${toolsMenu(work, startChoices(lesson), step.kind === 'code')}
    </div>`;
    const stage = isDesignPart(step.kind)
      ? html`<div class="stack design-so-far">
          ${packPicture(pack)}

          <ap-design-summary .design=${lesson.design}></ap-design-summary>
        </div>`
      : undefined;
    return html`<ap-workbench
      class=${step.kind !== 'code' && work.runner.status === 'idle' ? 'designing' : ''}
      .session=${work}
      sideLabel=${t(lessonText.lesson)}
      .side=${this.renderSide()}
      .work=${[toolbar, stepWork(lesson, () => this.check())]}
      .stage=${step.kind === 'classes' ? classTools?.classStepDiagram(lesson) : stage}
      .aside=${lesson.goal && html`<ap-goal .frames=${lesson.goal}></ap-goal>`}
    ></ap-workbench>`;
  }

  private renderSide(): unknown {
    const { lesson, tab } = this;
    const { pack, step, work } = lesson;
    const { program } = lesson.exercise;
    const support = [
      ...(program ? [{ name: 'program.js', text: program }] : []),
      ...(work.surroundings.support ?? []),
    ];
    const hasMap = step.kind === 'code' && work.source.map !== undefined;
    const hasDesign = step.kind === 'code' && pack.steps.some(({ kind }) => isDesignPart(kind));
    const all: Tab<SideTab>[] = [
      { id: 'lesson', label: t(lessonText.task) },
      ...(hasDesign ? [{ id: 'design', label: t(lessonText.design) } as const] : []),
      ...(hasMap ? [{ id: 'map', label: t(mapText.tab) } as const] : []),
      ...(support.length > 0 ? [{ id: 'files', label: t(lessonText.files) } as const] : []),
      { id: 'reference', label: t(appText.reference) },
    ];
    return html`${this.renderSteps()} ${tabs(all, tab, (next) => this.select(next))}
      <ap-lesson-text
        class="pane-scroll"
        tabindex="0"
        ?hidden=${tab !== 'lesson'}
        .lesson=${lesson}
      ></ap-lesson-text>
      ${tab === 'design' ? html`<div class="pane-scroll" tabindex="0"><ap-design-summary .design=${lesson.design} .source=${work.source}></ap-design-summary></div>` : nothing}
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
      ${hasMap ? html`<ap-map-panel class="pane-scroll" ?hidden=${tab !== 'map'} .session=${work}></ap-map-panel>` : nothing}
      ${tab === 'reference' ? html`<ap-cheat-sheet class="pane-scroll"></ap-cheat-sheet>` : nothing}`;
  }

  private renderSteps(): unknown {
    const { pack, step } = this.lesson;
    const index = pack.steps.indexOf(step);
    const arrow = (offset: number): unknown => {
      const other = pack.steps[index + offset];
      const [shape, label] =
        offset < 0 ? [ChevronLeft, lessonText.stepBefore] : [ChevronRight, lessonText.stepAfter];
      return iconButton(shape, t(label), () => other && go(...this.lesson.addressOf(other.id)), {
        disabled: !other,
      });
    };
    return html`<nav class="step-bar" aria-label=${t(lessonText.allSteps)}>
      <a class="grow" href=${href(...this.lesson.addressOf())}>${local(pack.title)}</a>
      ${arrow(-1)}${button(`${index + 1} / ${pack.steps.length}`, () => this.showSteps(), { icon: ListOrdered, look: 'quiet', title: t(lessonText.allSteps) })}${arrow(1)}
    </nav>`;
  }

  private async showSteps(): Promise<void> {
    const { pack, step } = this.lesson;
    const progress = new PackProgress(coverOf(pack), await this.lesson.store.listProgress());
    showDialog(
      local(pack.title),
      (close) => html`<div @click=${close}>${stepList(pack, progress, step.id, this.lesson.addressOf)}</div>`,
    );
    document.querySelector<HTMLElement>('dialog [aria-current="step"]')?.focus();
  }

  private select(tab: SideTab): void {
    this.tab = tab;
    if (tab === 'design') void attempt(() => import('../../steps/design/view/ap-design-summary.ts'));
    if (tab === 'map') void attempt(() => import('../../steps/map/view/ap-map-panel.ts'));
    if (tab === 'reference') void attempt(() => import('../reference/ap-cheat-sheet.ts'));
  }

  private async check(): Promise<void> {
    this.tab = 'lesson';
    this.workbench.pane = 'side';
    await this.updateComplete;
    const { work, step } = this.lesson;
    // The screen should show the program that the verdict is about.
    const isRunnable = step.kind === 'code' || step.kind === 'map';
    if (isRunnable && !work.isRunCurrent) work.runner.start(this.lesson.source, { takesKeys: false });
    await this.lesson.check();
  }
}
