import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { Tags, X } from 'lucide';
import { namedRows } from '../model/relations.ts';
import type { ClassTable } from '../model/table.ts';
import { roleChoiceText as text } from '../words/role-choice.ts';
import type { Failure } from '../../../packs/verdict.ts';
import type { Phrase } from '../../../platform/i18n/message.ts';
import { attempt } from '../../../platform/ui/dialog.ts';
import { button, iconButton, withCode } from '../../../platform/ui/parts.ts';
import { t, tell } from '../../../platform/ui/settings.ts';
import type { Lesson } from '../../kit/step-view.ts';
import { tableField } from '../table-field.ts';
import './role-choice.css';

type Choices = 'roles' | 'members';

interface Question {
  readonly key: string;
  readonly question: Phrase;
  readonly names: readonly string[];
}

/** A class plays one role, and a member serves its class for one thing, so the latest choice takes the place of an earlier one. */
function withChoice(table: ClassTable, choices: Choices, key: string, name: string): ClassTable {
  const isRival = (other: string): boolean =>
    choices === 'roles' || other.split('.')[0] === key.split('.')[0];
  const kept = Object.entries(table[choices] ?? {}).filter(
    ([other, said]) => said !== name || !isRival(other),
  );
  return { ...table, [choices]: { ...Object.fromEntries(kept), [key]: name } };
}

function choiceForm(lesson: Lesson, choices: Choices, { key, question, names }: Question): unknown {
  if (names.length === 0) return nothing;
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const { work } = lesson;
    const { value } = (event.target as HTMLElement).querySelector('select') as HTMLSelectElement;
    work.change(tableField.write(withChoice(tableField.read(work.content), choices, key, value)));
    void lesson.check();
  };
  return keyed(
    key,
    html`<form class="row class-choice" @submit=${submit}>
      <label class="labelled">
        <span>${withCode(tell(question))}</span>
        <select class="field" required>
          <option value="">${t(text.choose)}</option>
          ${names.map((name) => html`<option value=${name}>${name}</option>`)}
        </select>
      </label>
      <button class="button">${t(text.use)}</button>
    </form>`,
  );
}

function rolesButton(lesson: Lesson): unknown {
  const open = (): Promise<void> =>
    attempt(async () => (await import('./roles-dialog.ts')).showRoles(lesson));
  return button(t(text.reassign), open, { icon: Tags, look: 'quiet' });
}

/** Under a rubric's failure: asks for the class or the member that was not recognised, and checks again. */
export function roleChoice(lesson: Lesson, { code, role, member }: Failure): unknown {
  if (code !== 'no-role' && code !== 'unmet-requirement') return undefined;
  const names = [...new Set(namedRows(tableField.read(lesson.work.content)).map(({ name }) => name))];
  return [
    role && choiceForm(lesson, 'roles', { key: role.id, question: role.question, names }),
    member && choiceForm(lesson, 'members', member),
    names.length > 1 ? html`<div>${rolesButton(lesson)}</div>` : nothing,
  ];
}

/** What the learner answered to such questions, each with a way to take it back. */
export function rolesSaid(work: Lesson['work']): unknown {
  const table = tableField.read(work.content);
  const said = (['roles', 'members'] as const).flatMap((choices) =>
    Object.entries(table[choices] ?? {}).map(([key, name], _, all) => {
      const rest = Object.fromEntries(all.filter(([other]) => other !== key));
      const forget = (): void => work.change(tableField.write({ ...table, [choices]: rest }));
      return html`<span><code>${name}</code>${iconButton(X, t(text.forget, { name }), forget)}</span>`;
    }),
  );
  if (said.length === 0) return nothing;
  return html`<div class="row small class-choices"><span class="muted">${t(text.said)}</span>${said}</div>`;
}
