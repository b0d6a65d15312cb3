import { html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { FileCode, Share2, Table2, Upload } from 'lucide';
import type { ClassTable } from '../../../steps/class-table/model/table.ts';
import { classProjectText as text } from '../../../steps/class-table/words/class-editor.ts';
import { programsText } from '../words/programs.ts';
import { workbenchText } from '../../../workbench/words/workbench.ts';
import { ApElement } from '../../../platform/ui/element.ts';
import { iconButton } from '../../../platform/ui/parts.ts';
import { tabs } from '../../../platform/ui/tabs.ts';
import { nameField } from '../name-field.ts';
import { openFiles } from '../open-files.ts';
import { setTitle } from '../../../platform/ui/address.ts';
import { t } from '../../../platform/ui/settings.ts';
import { watch } from '../../../platform/ui/signal.ts';
import '../../../workbench/ap-code-editor.ts';
import '../../../workbench/ap-workbench.ts';
import type { WorkSession } from '../../../workbench/work-session.ts';
import { runButtons, share, toolsMenu } from '../../../workbench/work-tools.ts';
import './ap-class-comparison.ts';
import '../../../steps/class-table/view/ap-class-diagram.ts';
import '../../../steps/class-table/view/ap-class-editor.ts';
import { selectionIn } from '../../../steps/class-table/view/selection.ts';
import './project.css';
import { tableField } from '../../../steps/class-table/table-field.ts';

type WorkTab = 'table' | 'code';

/** A class table of one's own, with its pseudo-code. */
@customElement('ap-class-project-page')
export class ApClassProjectPage extends ApElement {
  @property({ attribute: false }) session!: WorkSession;
  @state() private tab: WorkTab = 'table';

  constructor() {
    super();
    watch(this, () => this.session);
  }

  protected override willUpdate(): void {
    const { runner, content, debugging, objectBench } = this.session;
    // The screen and the console stand beside the code.
    const isRunning = runner.status === 'starting' || debugging || objectBench;
    if (isRunning || (!this.hasUpdated && content.source)) this.tab = 'code';
  }

  override render(): unknown {
    const { session, tab } = this;
    const { name } = session.autosave;
    const table = tableField.read(session.content);
    setTitle(name);
    const open = { label: t(programsText.open), icon: Upload, act: openFiles };
    const workTabs = [
      { id: 'table', label: t(text.table), icon: Table2 },
      { id: 'code', label: t(text.code), icon: FileCode },
    ] as const;
    const work = html`<div class="toolbar">
        ${nameField(session)} ${session.content.source ? runButtons(session) : nothing}
        ${tab === 'table' ? iconButton(Share2, t(workbenchText.share), () => share(session)) : nothing}
        ${toolsMenu(session, [open], tab === 'code')}
      </div>
      ${tabs<WorkTab>(workTabs, tab, (chosen) => this.select(chosen))}
      <ap-class-editor
        ?hidden=${tab !== 'table'}
        .table=${table}
        .name=${name}
        .selection=${selectionIn(session)}
        @change=${({ detail }: CustomEvent<ClassTable>) => session.change(tableField.write(detail))}
      ></ap-class-editor>
      <ap-code-editor ?hidden=${tab !== 'code'} .session=${session}></ap-code-editor>`;
    const side = html`<div class="class-side">
      <ap-class-diagram .table=${table} .selection=${selectionIn(session)}></ap-class-diagram>
      <ap-class-comparison .session=${session} @read=${() => this.select('table')}></ap-class-comparison>
    </div>`;
    return html`<h1 class="for-readers">${name}</h1>
      <ap-workbench
        @reveal=${this.showCode}
        class="class-project ${tab === 'table' ? 'class-planning' : ''}"
        .session=${session}
        sideLabel=${t(text.diagram)}
        .work=${work}
        .side=${side}
      ></ap-workbench>`;
  }

  private showCode(): void {
    this.tab = 'code';
    this.performUpdate();
  }

  private select(tab: WorkTab): void {
    const { session } = this;
    if (tab === 'table') {
      session.debugger.leave();
      session.leaveObjectBench();
      session.runner.stop();
    }
    this.tab = tab;
  }
}
