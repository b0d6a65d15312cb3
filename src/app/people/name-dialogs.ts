import { html, nothing, render } from 'lit';
import { tidyName } from '../../features/classroom/api/names.ts';
import { refusal } from '../../platform/i18n/user-error.ts';
import { plainName } from '../../platform/plain-text.ts';
import { listPeople } from '../../platform/storage/people-list.ts';
import { addPerson, currentPerson, NOBODY, renamePerson } from '../../platform/storage/people.ts';
import { summariseWork } from '../../platform/storage/work-summary.ts';
import { explainError, showDialog } from '../../platform/ui/dialog.ts';
import { notice } from '../../platform/ui/parts.ts';
import { t } from '../../platform/ui/settings.ts';
import { storeReady } from '../../platform/ui/stored.ts';
import { peopleChanges, switchTo } from '../../platform/ui/visit.ts';
import { appText } from '../../platform/ui/words/app.ts';
import { peopleText } from './words/people.ts';

const LONGEST_NAME = 80;

/** Two people of one name could not tell whose work is whose. A learner of a class is told apart by the class. */
function freeName(typed: string, exceptId?: string): string {
  const name = tidyName(typed);
  if (!name) throw refusal(peopleText.nameMissing);
  const others = listPeople().filter(({ id, members }) => id !== exceptId && !members);
  if (others.some((other) => plainName(other.name) === plainName(name)))
    throw refusal(peopleText.nameTaken, { name });
  return name;
}

function nameField(field: string, label: string, value = ''): unknown {
  return html`<label class="labelled"
    >${label}<input
      class="field"
      name=${field}
      maxlength=${LONGEST_NAME}
      autocomplete="off"
      ?autofocus=${field === 'name'}
      .value=${value}
  /></label>`;
}

function showNameForm(
  title: string,
  fields: unknown,
  confirm: string,
  use: (typed: (field: string) => string) => unknown,
): void {
  showDialog(title, (close) => {
    const submit = async (event: SubmitEvent): Promise<void> => {
      event.preventDefault();
      const form = event.currentTarget as HTMLFormElement;
      try {
        await use((field) => form.querySelector<HTMLInputElement>(`[name=${field}]`)?.value ?? '');
        peopleChanges.value++;
        close();
      } catch (error) {
        render(notice('error', explainError(error)), form.querySelector('[role=alert]') as HTMLElement);
      }
    };
    return html`<form class="stack" @submit=${submit}>
      ${fields}
      <div role="alert"></div>
      <div class="row"><span class="grow"></span><button class="button primary">${confirm}</button></div>
    </form>`;
  });
}

export async function askNewPerson(address?: readonly string[]): Promise<void> {
  const present = currentPerson();
  const hasUnnamedWork = present !== NOBODY && !present.name && !!(await summariseWork(await storeReady));
  const fields = html`<p class="muted">${t(peopleText.addHelp)}</p>
    ${nameField('name', t(peopleText.newName))}
    ${hasUnnamedWork ? nameField('earlier', t(peopleText.earlierName)) : nothing}`;
  showNameForm(t(appText.addPerson), fields, t(peopleText.start), (typed) => {
    const name = freeName(typed('name'));
    if (plainName(typed('earlier')) === plainName(name)) throw refusal(peopleText.sameNames);
    if (tidyName(typed('earlier'))) renamePerson(present.id, freeName(typed('earlier'), present.id));
    return switchTo(addPerson(name), address);
  });
}

export function askNewName(): void {
  const { id, name } = currentPerson();
  showNameForm(t(peopleText.rename), nameField('name', t(peopleText.name), name), t(appText.save), (typed) =>
    renamePerson(id, freeName(typed('name'), id)),
  );
}
