import { html, nothing, render } from 'lit';
import { explainError, showDialog } from '../../../platform/ui/dialog.ts';
import { button, notice } from '../../../platform/ui/parts.ts';
import { t } from '../../../platform/ui/settings.ts';
import { refusal } from '../../../platform/i18n/user-error.ts';
import { CLASSROOM_LIMITS } from '../api/limits.ts';
import { nameKey } from '../api/names.ts';
import './teacher.css';
import { classroomsText } from './words/classrooms.ts';

export interface Question {
  readonly title: string;
  /** A text, or a template. */
  readonly warning?: unknown;
  readonly field?: { readonly label: string; readonly value?: string; readonly length?: number };
  /** The button's label, where that is not the title. */
  readonly confirm?: string;
  readonly isDangerous?: boolean;
}

/** Stays open until `act` has worked, so that a refusal is read beside what was typed. */
export function ask(question: Question, act: (text: string) => Promise<unknown>): void {
  const { title, warning, field, confirm = title, isDangerous } = question;
  showDialog(title, (close) => {
    let isBusy = false;
    const submit = async (event: SubmitEvent): Promise<void> => {
      event.preventDefault();
      if (isBusy) return;
      const form = event.currentTarget as HTMLFormElement;
      isBusy = true;
      try {
        await act(form.querySelector('input')?.value ?? '');
        close();
      } catch (error) {
        render(notice('error', explainError(error)), form.querySelector('[role=alert]') as HTMLElement);
      }
      isBusy = false;
    };
    return html`<form class="stack" @submit=${submit}>
      ${warning ? notice('warning', warning) : nothing}
      ${field && html`<label class="labelled">${field.label}<input class="field" autofocus autocomplete="off" maxlength=${field.length ?? CLASSROOM_LIMITS.nameLength} .value=${field.value ?? ''} @focus=${(event: Event) => (event.target as HTMLInputElement).select()} /></label>`}
      <div role="alert"></div>
      <div class="row">
        <span class="grow"></span>${button(t(classroomsText.cancel), close)}
        <button class="button ${isDangerous ? 'erasing' : 'primary'}">${confirm}</button>
      </div>
    </form>`;
  });
}

/** What cannot be undone is confirmed by typing its name. */
export function askToErase(
  title: string,
  warning: string,
  name: string,
  erase: () => Promise<unknown>,
): void {
  const field = { label: t(classroomsText.typeName, { name }) };
  ask(
    { title, warning, field, confirm: t(classroomsText.eraseForGood), isDangerous: true },
    async (typed) => {
      if (nameKey(typed) !== nameKey(name)) throw refusal(classroomsText.otherName);
      await erase();
    },
  );
}
