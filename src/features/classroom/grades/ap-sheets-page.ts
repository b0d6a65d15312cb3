import { html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { Printer, Users } from 'lucide';
import { setTitle } from '../../../platform/ui/address.ts';
import { ApElement } from '../../../platform/ui/element.ts';
import { button, emptyState, withCode } from '../../../platform/ui/parts.ts';
import { locale, t } from '../../../platform/ui/settings.ts';
import { watch } from '../../../platform/ui/signal.ts';
import { local } from '../../pack-library/pack-library.ts';
import { WHOLE_WORK, type LearnerSheet } from '../api/grades.ts';
import { moveOn } from './ap-mark-form.ts';
import type { GradeSource } from './grade-source.ts';
import { MarkDraft } from './model/mark-draft.ts';
import { backLink } from './parts.ts';
import type { Refreshed } from './refreshed.ts';
import { sheetView } from './sheet-view.ts';
import { gradingText } from './words/teacher.ts';

/** Each learner's sheet, on a page of its own when printed, with the teacher's comment on the whole work. */
@customElement('ap-sheets-page')
export class ApSheetsPage extends ApElement {
  @property({ attribute: false }) source!: GradeSource;
  @property({ attribute: false }) sheets!: Refreshed<readonly LearnerSheet[]>;
  private readonly drafts = new Map<string, MarkDraft>();

  constructor() {
    super();
    watch(this, () => this.sheets);
  }

  override render(): unknown {
    const { source } = this;
    const sheets = this.sheets.value;
    setTitle(t(gradingText.sheets));
    return html`<div class="not-printed">${source.frame()}</div>
      <div class="page grades-page sheets-page" @move=${(event: CustomEvent<number>) => moveOn(this, event)}>
        <div class="row not-printed">
          ${backLink(source.address(), t(gradingText.back))}
          <h2 class="grow">${t(gradingText.sheets)}</h2>
          ${button(t(gradingText.print), () => this.print(), { icon: Printer, look: 'primary', disabled: sheets.length === 0 })}
        </div>
        ${sheets.length === 0 ? emptyState(Users, t(gradingText.noLearners)) : undefined}
        ${repeat(
          sheets,
          ({ id }) => id,
          (sheet) => this.renderSheet(sheet),
        )}
      </div>`;
  }

  private renderSheet(learner: LearnerSheet): unknown {
    const { name, sheet } = learner;
    const { className } = this.source;
    return html`<div class="stack learner-sheet">
      <ap-mark-form
        class="not-printed"
        .draft=${this.draftFor(learner)}
        .names=${name}
        .commentLabel=${t(gradingText.wholeComment, { name })}
      ></ap-mark-form>
      ${sheetView(sheet, name, [className && `${className} · `, withCode(local(sheet.title))])}
    </div>`;
  }

  private draftFor({ id, sheet }: LearnerSheet): MarkDraft {
    const keep = async ({ comment }: { comment?: string }): Promise<void> => {
      await this.source.setMark({ stepId: WHOLE_WORK, learners: [{ id }], comment });
      if (this.isConnected) await this.sheets.after(() => Promise.resolve());
    };
    const draft =
      this.drafts.get(id) ?? new MarkDraft(0, keep).startFrom({ comment: sheet.comment }, locale.value);
    this.drafts.set(id, draft);
    return draft;
  }

  /** A comment that was typed a moment ago must be on the paper. */
  private async print(): Promise<void> {
    await Promise.all([...this.drafts.values()].map(({ settled }) => settled));
    await this.updateComplete;
    print();
  }
}
