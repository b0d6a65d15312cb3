import { html } from 'lit';
import { appText } from './words/app.ts';
import { t } from './settings.ts';
import { showDialog } from './dialog.ts';

export interface TextQuestion {
  readonly title: string;
  readonly label: string;
  readonly value: string;
  readonly confirm?: string;
}

/** Asks for one short text that is not blank. */
export function askText(
  { title, label, value, confirm }: TextQuestion,
  use: (text: string) => unknown,
): void {
  showDialog(title, (close) => {
    const submit = (event: SubmitEvent): void => {
      event.preventDefault();
      const field = (event.target as HTMLElement).querySelector('input') as HTMLInputElement;
      if (!field.value.trim()) return field.focus();
      close();
      use(field.value.trim());
    };
    return html`<form class="stack" @submit=${submit}>
      <label class="labelled"
        >${label}<input
          class="field"
          autofocus
          maxlength="80"
          .value=${value}
          @focus=${(event: Event) => (event.target as HTMLInputElement).select()}
      /></label>
      <div class="row">
        <span class="grow"></span><button class="button primary">${confirm ?? t(appText.save)}</button>
      </div>
    </form>`;
  });
}
