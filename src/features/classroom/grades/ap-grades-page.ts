import { html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { join } from 'lit/directives/join.js';
import { Download, EyeOff, PenLine, Printer, Send, Users } from 'lucide';
import { setTitle } from '../../../platform/ui/address.ts';
import { attempt } from '../../../platform/ui/dialog.ts';
import { ApElement } from '../../../platform/ui/element.ts';
import { button, emptyState, icon, notice, withCode } from '../../../platform/ui/parts.ts';
import { locale, t } from '../../../platform/ui/settings.ts';
import { watch } from '../../../platform/ui/signal.ts';
import { local } from '../../pack-library/pack-library.ts';
import type { GradeTable } from '../api/grades.ts';
import { plainTitle } from '../marking/describe.ts';
import type { GradeSource } from './grade-source.ts';
import { gradeLegend, gradeTableView } from './grade-table-view.ts';
import { gradeTableCsv } from './model/csv.ts';
import { canBeReleased, isWaiting } from './model/table.ts';
import { backLink, downloadCsv, scaleChoice } from './parts.ts';
import type { Refreshed } from './refreshed.ts';
import { markRefusalText } from './words/refusals.ts';
import { gradingText, releaseText } from './words/teacher.ts';

/** The grades of one assignment, one test, or one pack's hand-ins. */
@customElement('ap-grades-page')
export class ApGradesPage extends ApElement {
  @property({ attribute: false }) source!: GradeSource;
  @property({ attribute: false }) table!: Refreshed<GradeTable>;

  constructor() {
    super();
    watch(this, () => this.table);
  }

  override render(): unknown {
    const { source } = this;
    const table = this.table.value;
    const { steps, rows } = table;
    const count = rows.filter(isWaiting).length;
    const firstToMark = steps.findIndex((_, index) =>
      rows.some(({ cells }) => cells[index]?.points === undefined),
    );
    setTitle(`${t(gradingText.grades)} · ${plainTitle(locale.value, table.title)}`);
    return html`${source.frame()}
      <div class="page grades-page">
        <div class="row">
          ${backLink(source.back.address, source.back.label())}
          <h2 class="grades-title">${withCode(local(table.title))}</h2>
          ${scaleChoice(table.scale, (scale) => this.table.after(() => source.setScale(scale)))}
          <a
            class="button ${count > 0 ? 'primary' : ''}"
            href=${source.address('step', Math.max(0, firstToMark) + 1)}
            >${icon(PenLine)}${t(gradingText.markByHand)}</a
          >
          <a class="button" href=${source.address('sheets')}>${icon(Printer)}${t(gradingText.sheets)}</a>
          ${button(t(gradingText.exportGrades), () => this.export(), { icon: Download })}
        </div>
        ${count > 0 ? notice('warning', t(gradingText.waitingCount, { count })) : nothing}
        ${source.setReleased && this.renderRelease(table, count > 0)}
        ${rows.length === 0 ? emptyState(Users, t(gradingText.noLearners)) : [gradeTableView(table, source), gradeLegend(table)]}
      </div>`;
  }

  private renderRelease({ rows, isUnfinished }: GradeTable, isMarkingLeft: boolean): unknown {
    const released = rows.filter(({ release }) => release);
    const outdated = released.filter(({ release }) => release === 'outdated');
    const hasNews = rows.some((row) =>
      row.release === 'outdated' ? !isWaiting(row) : !row.release && canBeReleased(row),
    );
    const set = (isReleased: boolean): Promise<void> =>
      this.table.after(async () => this.source.setReleased?.(isReleased));
    const words = [
      released.length === 0
        ? t(releaseText.none)
        : t(releaseText.some, { count: released.length, all: rows.length }),
      outdated.length > 0 && t(releaseText.outdatedCount, { count: outdated.length }),
      isUnfinished && t(markRefusalText.unfinished),
    ];
    const canRelease = hasNews && !isUnfinished;
    return html`<div class="row card release-bar">
      <p role="status">${join(words.filter(Boolean), html` <br />`)}</p>
      ${released.length > 0 ? button(t(releaseText.withdraw), () => set(false), { icon: EyeOff, look: 'quiet' }) : nothing}
      ${button(t(released.length > 0 ? releaseText.again : releaseText.release), () => set(true), {
        icon: Send,
        look: canRelease && !isMarkingLeft ? 'primary' : '',
        disabled: !canRelease,
      })}
    </div>`;
  }

  /** From the grades as they are now, which the page may be some seconds behind. */
  private export(): Promise<void> {
    return attempt(async () => {
      const table = await this.source.table();
      const name = [t(gradingText.grades), this.source.className, plainTitle(locale.value, table.title)];
      downloadCsv(name, gradeTableCsv(table, locale.value));
    });
  }
}
