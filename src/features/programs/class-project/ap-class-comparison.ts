import { html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { Boxes, FileCode, Table2 } from 'lucide';
import { differences } from '../../../steps/class-table/model/from-code.ts';
import { namedRows } from '../../../steps/class-table/model/relations.ts';
import { writeClassSkeleton } from '../../../steps/class-table/model/skeleton.ts';
import { appText } from '../../../platform/ui/words/app.ts';
import { classProjectText as text } from '../../../steps/class-table/words/class-editor.ts';
import { summaryText } from '../../../steps/design/words/design-summary.ts';
import type { Message, Phrase } from '../../../platform/i18n/message.ts';
import { ApElement } from '../../../platform/ui/element.ts';
import { button, notice, withCode } from '../../../platform/ui/parts.ts';
import { locale, t, tell } from '../../../platform/ui/settings.ts';
import { watch } from '../../../platform/ui/signal.ts';
import type { WorkSession } from '../../../workbench/work-session.ts';
import { readCodeTable } from './code-table.ts';
import { NewestAnswer } from '../../../platform/ui/newest-answer.ts';
import { withCodeTable } from '../../../steps/class-table/view/with-code.ts';
import { tableField } from '../../../steps/class-table/table-field.ts';
import { replaceWithUndo } from '../../../workbench/replace-work.ts';

/** Lists how a project's table and code differ, and makes either from the other. Sends `read` when it made the table. */
@customElement('ap-class-comparison')
export class ApClassComparison extends ApElement {
  @property({ attribute: false }) session!: WorkSession;

  private readonly code = new NewestAnswer(this, () => this.session.content.source, readCodeTable);

  constructor() {
    super();
    watch(this, () => this.session);
  }

  override render(): unknown {
    const { content } = this.session;
    const code = this.code.value;
    const hasCode = content.source.trim() !== '';
    const skeleton = {
      icon: FileCode,
      look: hasCode ? '' : 'primary',
      disabled: namedRows(tableField.read(content)).length === 0,
    };
    const readOff = { icon: Table2, disabled: typeof code !== 'object' || code.classes.length === 0 };
    return html`<h2 class="for-readers">${t(text.comparison)}</h2>
      <div class="row">
        ${button(t(summaryText.skeleton), () => this.writeSkeleton(), skeleton)}
        ${button(t(text.tryObjects), () => this.tryObjects(), { icon: Boxes, disabled: skeleton.disabled && !hasCode })}
        ${hasCode ? button(t(text.readOff), () => this.readOff(), readOff) : html`<p class="grow muted">${t(text.noCode)}</p>`}
      </div>
      ${hasCode ? this.renderDifferences() : nothing}`;
  }

  private renderDifferences(): unknown {
    const code = this.code.value;
    if (!code) return nothing;
    if (typeof code === 'string')
      return notice('warning', t(code === 'unreadable' ? text.unreadable : appText[code]));
    const { onlyInTable, onlyInCode } = differences(tableField.read(this.session.content), code);
    if (onlyInTable.length + onlyInCode.length === 0) return notice('success', t(text.agree));
    const list = (title: Message, items: readonly Phrase[]): unknown =>
      items.length === 0
        ? nothing
        : html`<div>
            <h3>${t(title)}</h3>
            <ul aria-label=${t(title)}>
              ${items.map((item) => html`<li>${withCode(tell(item))}</li>`)}
            </ul>
          </div>`;
    return html`<div class="class-differences" tabindex="0" role="region" aria-label=${t(text.comparison)}>
      ${list(text.onlyInTable, onlyInTable)}${list(text.onlyInCode, onlyInCode)}
    </div>`;
  }

  private async writeSkeleton(): Promise<void> {
    const { session } = this;
    const hadCode = session.content.source.trim() !== '';
    const source = writeClassSkeleton(tableField.read(session.content), locale.value);
    const replaced = hadCode
      ? replaceWithUndo(session, { source }, summaryText.skeletonWritten)
      : session.replace({ ...session.content, source }, 'reset');
    session.revealEditor();
    session.editor?.focus();
    await replaced;
  }

  /** A table with no code yet gets its skeleton first. Code that is there is never replaced. */
  private async tryObjects(): Promise<void> {
    const { session } = this;
    if (session.content.source.trim() === '') await this.writeSkeleton();
    session.revealEditor();
    await session.openObjectBench();
  }

  private async readOff(): Promise<void> {
    const code = await readCodeTable(this.session.content.source);
    if (typeof code === 'string') return;
    this.dispatchEvent(new Event('read'));
    const table = withCodeTable(tableField.read(this.session.content), code);
    await replaceWithUndo(this.session, tableField.write(table), text.wasReadOff);
  }
}
