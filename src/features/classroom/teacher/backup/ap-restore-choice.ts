import { html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { showDialog } from '../../../../platform/ui/dialog.ts';
import { ApElement } from '../../../../platform/ui/element.ts';
import { button } from '../../../../platform/ui/parts.ts';
import { t } from '../../../../platform/ui/settings.ts';
import { formatMoment } from '../../../../platform/ui/time.ts';
import type { BackupPreview, PreviewedClassroom, RestoreChoice } from '../../api/backup.ts';
import { classroomsText } from '../words/classrooms.ts';
import { backupPageText, choiceText, reportText } from './words.ts';

/** A class's place in the backup, or the drafts. */
type Part = number | 'drafts';

export function askWhatToRestore(preview: BackupPreview, restore: (choice: RestoreChoice) => unknown): void {
  showDialog(
    t(backupPageText.restore),
    (close) =>
      html`<ap-restore-choice
        class="stack"
        .preview=${preview}
        .restore=${restore}
        .close=${close}
      ></ap-restore-choice>`,
  );
}

function describe({ isNew, learners }: PreviewedClassroom): string {
  if (isNew) return t(choiceText.missing, { count: learners.length });
  return learners.length > 0 ? t(choiceText.lacks, { names: learners.join(', ') }) : t(choiceText.present);
}

@customElement('ap-restore-choice')
export class ApRestoreChoice extends ApElement {
  @property({ attribute: false }) preview!: BackupPreview;
  @property({ attribute: false }) restore!: (choice: RestoreChoice) => unknown;
  @property({ attribute: false }) close!: () => void;
  /** Empty at first, so that nothing that was erased on purpose comes back unasked. */
  @state() private chosen: readonly Part[] = [];

  override render(): unknown {
    const { madeAt, classrooms, hasDrafts } = this.preview;
    const all: Part[] = [...classrooms.keys(), ...(hasDrafts ? (['drafts'] as const) : [])];
    return html`<p>${t(choiceText.help)}</p>
      <p class="muted small">${t(reportText.madeAt, { moment: formatMoment(madeAt) })}</p>
      <ul class="plain-list card teacher-list restore-parts">
        ${all.length > 1 ? this.renderRow(all, t(choiceText.all)) : nothing}
        ${classrooms.map((classroom, place) => this.renderRow([place], classroom.name, describe(classroom)))}
        ${hasDrafts ? this.renderRow(['drafts'], t(reportText.drafts)) : nothing}
      </ul>
      <div class="row">
        <span class="grow"></span>${button(t(classroomsText.cancel), this.close)}
        ${button(t(backupPageText.confirm), () => this.confirm(), { look: 'primary', disabled: this.chosen.length === 0 })}
      </div>`;
  }

  private renderRow(parts: readonly Part[], name: string, about?: string): unknown {
    const isChosen = parts.every((part) => this.chosen.includes(part));
    const toggle = (): void => {
      const others = this.chosen.filter((part) => !parts.includes(part));
      this.chosen = isChosen ? others : [...others, ...parts];
    };
    return html`<li>
      <label>
        <input type="checkbox" .checked=${live(isChosen)} @change=${toggle} />
        <span class="grow"><b>${name}</b> ${about && html`<span class="muted small">${about}</span>`}</span>
      </label>
    </li>`;
  }

  private confirm(): void {
    const { chosen } = this;
    this.close();
    this.restore({
      classrooms: chosen.filter((part) => part !== 'drafts'),
      drafts: chosen.includes('drafts'),
    });
  }
}
