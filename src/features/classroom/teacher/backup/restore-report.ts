import { html, nothing } from 'lit';
import type { Phrase } from '../../../../platform/i18n/message.ts';
import { showDialog } from '../../../../platform/ui/dialog.ts';
import { button, notice } from '../../../../platform/ui/parts.ts';
import { t, tell } from '../../../../platform/ui/settings.ts';
import { formatMoment } from '../../../../platform/ui/time.ts';
import {
  RESTORED_KINDS,
  type RestoredClassroom,
  type RestoredCounts,
  type RestoreReport,
} from '../../api/backup.ts';
import { reportText } from './words.ts';

function countLines(
  counts: RestoredCounts,
  messages: Record<keyof RestoredCounts, Phrase['message']>,
): string[] {
  return RESTORED_KINDS.filter((kind) => counts[kind] > 0).map((kind) =>
    tell({ message: messages[kind], values: { count: counts[kind] } }),
  );
}

function classroomLines({ isNew, learners, packs, counts }: RestoredClassroom): string[] {
  const listed = (message: Phrase['message'], names: readonly string[]): string[] =>
    names.length > 0 ? [tell({ message, values: { count: names.length, names: names.join(', ') } })] : [];
  return [
    ...(isNew ? [t(reportText.isNew)] : []),
    ...listed(reportText.learners, learners),
    ...listed(
      reportText.packs,
      packs.map((title) => tell(title)),
    ),
    ...countLines(counts, reportText),
  ];
}

function warnings(notes: readonly Phrase[]): unknown {
  return notes.length > 0
    ? notice(
        'warning',
        notes.map((note) => html`<p>${tell(note)}</p>`),
      )
    : nothing;
}

function part(title: string, lines: readonly string[], notes: readonly Phrase[]): unknown {
  return html`<section>
    <h3>${title}</h3>
    <ul>
      ${(lines.length > 0 ? lines : [t(reportText.nothing)]).map((line) => html`<li>${line}</li>`)}
    </ul>
    ${warnings(notes)}
  </section>`;
}

export function showRestoreReport({ madeAt, classrooms, drafts, notes }: RestoreReport): void {
  const draftLines = countLines(drafts.counts, { ...reportText, works: reportText.draftCount });
  const showsDrafts = draftLines.length + drafts.notes.length > 0 || classrooms.length === 0;
  showDialog(
    t(reportText.title),
    (close) =>
      html`<p class="muted">${t(reportText.madeAt, { moment: formatMoment(madeAt) })}</p>
        ${warnings(notes)}
        ${classrooms.map((classroom) => part(classroom.name, classroomLines(classroom), classroom.notes))}
        ${showsDrafts ? part(t(reportText.drafts), draftLines, drafts.notes) : nothing}
        <div class="row">
          <span class="grow"></span>${button(t(reportText.done), close, { look: 'primary' })}
        </div>`,
  );
}
