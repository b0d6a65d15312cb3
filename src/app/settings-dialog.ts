import { html } from 'lit';
import { UserRoundPlus } from 'lucide';
import { COLOURS } from '../../sandbox/colours.ts';
import { appText } from '../platform/ui/words/app.ts';
import { colourText } from '../language/words/colours.ts';
import { attempt, showDialog } from '../platform/ui/dialog.ts';
import { button } from '../platform/ui/parts.ts';
import { symbolLamp } from '../workbench/stage/led-picture.ts';
import { colourSymbols, editorKind, t, textSize, theme } from '../platform/ui/settings.ts';
import type { Signal } from '../platform/ui/signal.ts';
import { settingsText } from './words/settings.ts';
import './settings-dialog.css';

function choice<T extends string>(
  setting: Signal<T>,
  { off, on }: { off: T; on: T },
  label: string,
  help: string,
): unknown {
  const choose = ({ target }: Event): void => {
    setting.value = (target as HTMLInputElement).checked ? on : off;
  };
  return html`<label class="setting">
    <input type="checkbox" .checked=${setting.value === on} @change=${choose} />
    <b>${label}</b> <span class="muted small">${help}</span>
  </label>`;
}

function addPerson(close: () => void): Promise<void> {
  close();
  return attempt(async () => (await import('./people/name-dialogs.ts')).askNewPerson([]));
}

export function showSettings(): void {
  showDialog(
    t(appText.settings),
    (close) =>
      html`${choice(colourSymbols, { off: 'off', on: 'on' }, t(settingsText.symbols), t(settingsText.symbolsHelp))}
        <ul class="plain-list symbol-key colour-symbol small">
          ${COLOURS.map((colour) => html`<li>${symbolLamp(colour)} ${t(colourText[colour])}</li>`)}
        </ul>
        ${choice(textSize, { off: 'usual', on: 'large' }, t(settingsText.largeText), t(settingsText.largeTextHelp))}
        ${choice(theme, { off: 'light', on: 'dark' }, t(appText.darkTheme), t(settingsText.darkThemeHelp))}
        ${choice(editorKind, { off: 'full', on: 'plain' }, t(settingsText.plainEditor), t(settingsText.plainEditorHelp))}
        <div class="row">
          ${button(t(appText.addPerson), () => addPerson(close), { icon: UserRoundPlus })}
        </div>`,
  );
}
