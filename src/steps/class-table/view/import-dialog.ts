import { html, nothing } from 'lit';
import type { LeftOutColumn } from '../model/import-columns.ts';
import { importRows, type Imported } from '../model/import-rows.ts';
import { CLASS_LIMITS } from '../model/limits.ts';
import type { ClassColumn, ClassRow } from '../model/table.ts';
import { classEditorText } from '../words/class-editor.ts';
import { classImportText as text } from '../words/class-import.ts';
import { classColumnText } from '../words/classes.ts';
import { UserError } from '../../../platform/i18n/user-error.ts';
import { showDialog } from '../../../platform/ui/dialog.ts';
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
      <span class="muted small">${t(text.firstCell, { value: short(firstCell) })}</span>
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

/** The columns that the learner assigns, or nothing when they give up. */
function ask(imported: Imported): Promise<Map<number, ClassColumn> | undefined> {
  return new Promise((resolve) => {
    const content = (close: () => void): unknown => {
      const submit = (event: SubmitEvent): void => {
        event.preventDefault();
        const chosen = [...(event.target as HTMLElement).querySelectorAll('select')].filter(
          ({ value }) => value,
        );
        resolve(new Map(chosen.map(({ name, value }) => [Number(name), value as ClassColumn])));
        close();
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

/** The classes of a text. Where anything would be left out, the learner is asked first, and may give up. */
export async function confirmedRows(source: string): Promise<readonly ClassRow[] | undefined> {
  const first = importRows(source);
  if (first.leftOut.length + first.notes.length === 0) return first.classes;
  for (let shown = first; ;) {
    const assigned = await ask(shown);
    if (!assigned) return undefined;
    try {
      const { classes, notes } = importRows(source, assigned);
      // An assigned column may hold errors of its own.
      const isTold = notes.length === first.notes.length || (await ask({ classes, notes, leftOut: [] }));
      return isTold ? classes : undefined;
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      shown = { ...first, notes: [error.phrase, ...first.notes] };
    }
  }
}
