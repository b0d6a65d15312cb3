import { html } from 'lit';
import { rolesOfRequirement } from '../checks/roles/named-roles.ts';
import { readingOf, requirementsOf } from '../checks/roles/reading.ts';
import type { ClassTableSettings } from '../kind.ts';
import { namedRows } from '../model/relations.ts';
import { roleChoiceText as text } from '../words/role-choice.ts';
import { phraseOf } from '../../../packs/pack.ts';
import { showDialog } from '../../../platform/ui/dialog.ts';
import { withCode } from '../../../platform/ui/parts.ts';
import { t, tell } from '../../../platform/ui/settings.ts';
import type { Lesson } from '../../kit/step-view.ts';
import { tableField } from '../table-field.ts';

/** Shows which class the checks take for each role, and lets the learner give any of them to another. */
export function showRoles(lesson: Lesson): void {
  const { work, exercise } = lesson;
  const { roles } = exercise.settings as ClassTableSettings;
  const table = tableField.read(work.content);
  const { classes } = readingOf(table, roles, exercise.checks);
  const visible = requirementsOf(exercise.checks.filter(({ hidden }) => !hidden));
  const ids = [...new Set(visible.flatMap(rolesOfRequirement))];
  const names = [...new Set(namedRows(table).map(({ name }) => name))];
  const selectsOf = ({ currentTarget }: Event): HTMLSelectElement[] => [
    ...(currentTarget as HTMLElement).querySelectorAll('select'),
  ];
  const takeFromOthers = (event: Event): void => {
    const changed = event.target as HTMLSelectElement;
    for (const other of selectsOf(event))
      if (other !== changed && other.value === changed.value) other.value = '';
  };
  const field = (id: string): unknown =>
    html`<label class="labelled">
      <span>${withCode(tell(phraseOf(roles[id]?.question ?? id)))}</span>
      <select class="field" name=${id}>
        <option value="">${t(text.byName)}</option>
        ${names.map((name) => html`<option value=${name} ?selected=${classes.get(id)?.name === name}>${name}</option>`)}
      </select>
    </label>`;
  showDialog(t(text.reassign), (close) => {
    const submit = (event: SubmitEvent): void => {
      event.preventDefault();
      // A class that was recognised by its name, and left alone, is no choice.
      const chosen = selectsOf(event)
        .map(({ name, value }) => [name, value] as const)
        .filter(([id, name]) => name && (name !== classes.get(id)?.name || Object.hasOwn(table.roles, id)));
      work.change(tableField.write({ ...tableField.read(work.content), roles: Object.fromEntries(chosen) }));
      close();
      void lesson.check();
    };
    return html`<form class="stack" @submit=${submit} @change=${takeFromOthers}>
      <p class="muted">${t(text.reassignHelp)}</p>
      ${ids.map(field)}
      <div class="row">
        <span class="grow"></span><button class="button primary">${t(text.checkAgain)}</button>
      </div>
    </form>`;
  });
}
