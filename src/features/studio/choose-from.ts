import { html } from 'lit';
import { showDialog } from '../../platform/ui/dialog.ts';
import { withCode } from '../../platform/ui/parts.ts';

export interface Choice {
  readonly name: string;
  readonly help: string;
  readonly act: () => unknown;
}

/** A dialog of choices, each with a line that says what it is. */
export function chooseFrom(title: string, choices: readonly Choice[]): void {
  showDialog(title, (close) =>
    choices.map(({ name, help, act }) => {
      const choose = (): void => {
        close();
        act();
      };
      return html`<button
        type="button"
        class="studio-choice"
        aria-label=${name}
        aria-description=${help}
        @click=${choose}
      >
        <b>${name}</b><span class="muted small">${withCode(help)}</span>
      </button>`;
    }),
  );
}
