import { html, render } from 'lit';
import { CircleAlert, X } from 'lucide';
import { isLoadFailure } from '../load-error.ts';
import { failureText } from './failure-text.ts';
import { appText } from './words/app.ts';
import { UserError } from '../i18n/user-error.ts';
import { checkVersion } from './site-version.ts';
import { t, tell } from './settings.ts';
import { emptyState, iconButton } from './parts.ts';

/** The open dialogs, by the words that each opened with. */
const openDialogs = new Map<string | null, HTMLDialogElement>();

/**
 * Opens a modal dialog, which also closes when the address changes. It takes the place of one that says the same,
 * since a button may be pressed again while its dialog is still loading.
 */
export function showDialog(
  title: string,
  content: (close: () => void) => unknown,
  look = '',
  onClose?: () => void,
): void {
  const dialog = document.body.appendChild(document.createElement('dialog'));
  const close = (): void => dialog.close();
  dialog.className = look;
  dialog.setAttribute('aria-label', title);
  dialog.addEventListener('close', () => {
    removeEventListener('hashchange', close);
    dialog.remove();
    onClose?.();
  });
  addEventListener('hashchange', close);
  render(
    html`<div class="stack">
      <div class="row">
        <h2 class="grow">${title}</h2>
        ${iconButton(X, t(appText.close), close)}
      </div>
      ${content(close)}
    </div>`,
    dialog,
  );
  const words = dialog.textContent;
  openDialogs.get(words)?.close();
  openDialogs.set(words, dialog);
  dialog.addEventListener('close', () => {
    if (openDialogs.get(words) === dialog) openDialogs.delete(words);
  });
  dialog.showModal();
}

/** What to tell the user about an error. */
export function explainError(error: unknown): string {
  if (error instanceof UserError) return tell(error.phrase);
  console.error(error);
  if (isLoadFailure(error)) void checkVersion();
  return t(failureText(error));
}

/** Does something that the user asked for, and says why if it could not be done. */
export async function attempt(work: () => Promise<unknown>): Promise<void> {
  try {
    await work();
  } catch (error) {
    showDialog(
      t(appText.didNotWork),
      () => html`<div role="alert">${emptyState(CircleAlert, explainError(error))}</div>`,
    );
  }
}
