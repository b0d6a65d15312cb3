import { html, nothing } from 'lit';
import type { LeftOutColumn } from '../model/import-columns.ts';
import { importRows, type Imported } from '../model/import-rows.ts';
import { CLASS_LIMITS } from '../model/limits.ts';
import type { ClassColumn, ClassRow } from '../model/table.ts';
import { classEditorText } from '../words/class-editor.ts';
import { classImportText as text } from '../words/class-import.ts';
import { classColumnText } from '../words/classes.ts';
import { attempt, showDialog } from '../../../platform/ui/dialog.ts';
import { notice } from '../../../platform/ui/parts.ts';
import { t, tell } from '../../../platform/ui/settings.ts';

const MOST_NOTES = 8;

function short(cell: string): string {
  return cell.length > CLASS_LIMITS.name ? `${cell.slice(0, CLASS_LIMITS.name)}…` : cell;
}

function columnChoice({ index, header, firstCell, choices }: LeftOutColumn): unknown {
  return html`<label class="labelled">
    <span>
      <b>${short(header) || t(text.columnNumber, { number: index + 1 })}</b>
      <span class="muted small">${short(firstCell)}</span>
    </span>
    <select class="field" name=${index}>
      <option value="">${t(text.leaveOut)}</option>
      ${choices.map((column) => html`<option value=${column}>${t(classColumnText[column])}</option>`)}
    </select>
  </label>`;
}

function report({ classes, leftOut, notes }: Imported): unknown {
  const more = notes.length - MOST_NOTES;
  const lines = [
    ...notes.slice(0, MOST_NOTES).map(tell),
    ...(more > 0 ? [t(text.moreNotes, { count: more })] : []),
  ];
  return html`<p>${t(text.found, { count: classes.length })}</p>
    ${
      lines.length > 0
        ? notice(
            'warning',
            lines.map((line) => html`<p>${line}</p>`),
          )
        : nothing
    }
    ${leftOut.length > 0 ? html`<p>${t(text.assign, { count: leftOut.length })}</p>` : nothing}
    ${leftOut.map(columnChoice)}`;
}

/** The classes of a text. Where anything would be left out, the learner is asked first, and may give up. */
export function confirmedRows(source: string): Promise<readonly ClassRow[] | undefined> {
  const imported = importRows(source);
  if (imported.leftOut.length + imported.notes.length === 0) return Promise.resolve(imported.classes);
  return new Promise((resolve) => {
    const content = (close: () => void): unknown => {
      const submit = (event: SubmitEvent): Promise<void> => {
        event.preventDefault();
        const chosen = [...(event.target as HTMLElement).querySelectorAll('select')].filter(
          ({ value }) => value,
        );
        const assigned = new Map(chosen.map(({ name, value }) => [Number(name), value as ClassColumn]));
        // A refusal leaves this dialog open, for another choice.
        return attempt(() => {
          resolve(importRows(source, assigned).classes);
          return Promise.resolve(close());
        });
      };
      return html`<form class="stack" @submit=${submit}>
        ${report(imported)}
        <div class="row">
          <span class="grow"></span><button class="button primary">${t(classEditorText.importing)}</button>
        </div>
      </form>`;
    };
    showDialog(t(text.title), content, '', () => resolve(undefined));
  });
}
