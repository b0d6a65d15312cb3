import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { X } from 'lucide';
import { namedRows } from '../model/relations.ts';
import { classEditorText as text } from '../words/class-editor.ts';
import type { Failure } from '../../../packs/verdict.ts';
import { iconButton, withCode } from '../../../platform/ui/parts.ts';
import { t, tell } from '../../../platform/ui/settings.ts';
import type { WorkSession } from '../../../workbench/work-session.ts';
import type { Lesson } from '../../kit/step-view.ts';
import { tableField } from '../table-field.ts';

/** Asks which class plays a role whose name the check did not recognise, and checks again. */
export function roleChoice(lesson: Lesson, { id, question }: NonNullable<Failure['role']>): unknown {
  const { work } = lesson;
  const names = new Set(namedRows(tableField.read(work.content)).map(({ name }) => name));
  if (names.size === 0) return nothing;
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const { value } = (event.target as HTMLElement).querySelector('select') as HTMLSelectElement;
    const table = tableField.read(work.content);
    work.change(tableField.write({ ...table, roles: { ...table.roles, [id]: value } }));
    void lesson.check();
  };
  return keyed(
    id,
    html`<form class="row class-role" @submit=${submit}>
      <label class="labelled">
        <span>${withCode(tell(question))}</span>
        <select class="field" required>
          <option value="">${t(text.chooseClass)}</option>
          ${[...names].map((name) => html`<option value=${name}>${name}</option>`)}
        </select>
      </label>
      <button class="button">${t(text.useClass)}</button>
    </form>`,
  );
}

/** What the learner answered to such questions, each with a way to take it back. */
export function rolesSaid(work: WorkSession): unknown {
  const table = tableField.read(work.content);
  const said = Object.entries(table.roles);
  if (said.length === 0) return nothing;
  const forget = (id: string): void =>
    work.change(
      tableField.write({ ...table, roles: Object.fromEntries(said.filter(([other]) => other !== id)) }),
    );
  return html`<div class="row small class-roles">
    <span class="muted">${t(text.rolesSaid)}</span>
    ${said.map(([id, name]) => html`<span><code>${name}</code>${iconButton(X, t(text.forgetRole, { name }), () => forget(id))}</span>`)}
  </div>`;
}
