import { html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { FileCode, Share2, Upload } from 'lucide';
import type { Design, DesignPart } from '../../steps/design/model/design.ts';
import { isEmptyDesign } from '../../steps/design/model/read-design.ts';
import { appText } from '../../platform/ui/words/app.ts';
import { summaryText } from '../../steps/design/words/design-summary.ts';
import { designText } from '../../steps/design/words/design.ts';
import { lessonMapText } from '../../workbench/map/words/in-lesson.ts';
import { programsText } from './words/programs.ts';
import { workbenchText } from '../../workbench/words/workbench.ts';
import { attempt } from '../../platform/ui/dialog.ts';
import { ApElement } from '../../platform/ui/element.ts';
import { button, iconButton } from '../../platform/ui/parts.ts';
import { tabs } from '../../platform/ui/tabs.ts';
import '../../steps/design/view/ap-design-editor.ts';
import '../../steps/design/view/ap-design-summary.ts';
import { replaceWithSkeleton } from '../../steps/design/view/skeleton-action.ts';
import '../../steps/map/view/ap-map-panel.ts';
import '../reference/ap-cheat-sheet.ts';
import { setTitle } from '../../platform/ui/address.ts';
import { t } from '../../platform/ui/settings.ts';
import { watch } from '../../platform/ui/signal.ts';
import '../../workbench/ap-code-editor.ts';
import '../../workbench/ap-workbench.ts';
import type { WorkSession } from '../../workbench/work-session.ts';
import { runButtons, share, toolsMenu } from '../../workbench/work-tools.ts';
import { nameField } from './name-field.ts';
import { openFiles } from './open-files.ts';
import { designField } from '../../steps/design/design-field.ts';

type WorkTab = 'code' | DesignPart;
type SideTab = keyof typeof SIDE_LABELS;

const SIDE_LABELS = { design: summaryText.tab, map: lessonMapText.tab, reference: appText.reference };

/** Free play: one program of one's own, with its design. */
@customElement('ap-program-page')
export class ApProgramPage extends ApElement {
  @property({ attribute: false }) session!: WorkSession;
  @state() private tab: WorkTab = 'code';
  /** Until the learner chooses, the design shows as soon as there is one. */
  @state() private sideTab?: SideTab;

  private get design(): Design {
    return designField.read(this.session.content);
  }

  constructor() {
    super();
    watch(this, () => this.session);
  }

  private get shownSide(): SideTab {
    const besideCode = this.session.source.map ? 'map' : 'reference';
    return this.sideTab ?? (this.tab === 'code' && isEmptyDesign(this.design) ? besideCode : 'design');
  }

  override render(): unknown {
    const { session, tab } = this;
    const { name } = session.autosave;
    setTitle(name);
    const open = { label: t(programsText.open), icon: Upload, act: openFiles };
    const workTabs = [
      { id: 'code', label: t(summaryText.code) },
      ...(['interface', 'variables', 'sketch'] as const).map((id) => ({ id, label: t(designText[id]) })),
    ] as const;
    const work = html`<div class="toolbar">
        ${nameField(session)} ${runButtons(session)}
        ${iconButton(Share2, t(workbenchText.share), () => share(session), { look: tab === 'code' ? 'quiet also-in-menu' : 'quiet' })}
        ${tab === 'code' ? toolsMenu(session, [open]) : nothing}
      </div>
      ${tabs<WorkTab>(workTabs, tab, (chosen) => {
        this.tab = chosen;
      })}
      <ap-code-editor ?hidden=${tab !== 'code'} .session=${session}></ap-code-editor>
      ${tab === 'code' ? nothing : keyed(tab, this.designTools(tab))}`;
    return html`<h1 class="for-readers">${name}</h1>
      <ap-workbench
        @reveal=${this.showCode}
        class=${tab !== 'code' && session.runner.status === 'idle' ? 'designing' : ''}
        .session=${session}
        sideLabel=${t(SIDE_LABELS[this.shownSide])}
        .work=${work}
        .side=${this.side()}
      ></ap-workbench>`;
  }

  private showCode(): void {
    this.tab = 'code';
    this.performUpdate();
  }

  private designTools(part: DesignPart): unknown {
    const { session, design } = this;
    const save = ({ detail }: CustomEvent<Design>): void => session.change(designField.write(detail));
    const write = (): Promise<void> =>
      attempt(async () => {
        await replaceWithSkeleton(session, design);
        session.revealEditor();
        session.editor?.focus();
      });
    return html`<div class="pane-scroll">
      <ap-design-editor .design=${design} .part=${part} @change=${save}></ap-design-editor>
      <div class="skeleton-offer">
        <p class="muted small">${t(summaryText.skeletonLead)}</p>
        ${button(t(summaryText.skeleton), write, { icon: FileCode, disabled: isEmptyDesign(design) })}
      </div>
    </div>`;
  }

  private side(): unknown {
    const { session, design } = this;
    const shown = this.shownSide;
    const sideTabs = (['design', 'map', 'reference'] as const).map((id) => ({
      id,
      label: t(SIDE_LABELS[id]),
    }));
    return html`${tabs<SideTab>(sideTabs, shown, (chosen) => {
        this.sideTab = chosen;
      })}
      <ap-design-summary
        class="pane-scroll"
        ?hidden=${shown !== 'design'}
        .design=${design}
        .source=${session.source}
        .name=${session.autosave.name}
      ></ap-design-summary>
      <ap-map-panel class="pane-scroll" ?hidden=${shown !== 'map'} .session=${session}></ap-map-panel>
      <ap-cheat-sheet class="pane-scroll" ?hidden=${shown !== 'reference'}></ap-cheat-sheet>`;
  }
}
