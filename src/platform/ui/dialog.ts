import { html, render } from 'lit';
import { CircleAlert, X } from 'lucide';
import { isLoadFailure } from '../load-error.ts';
import { failureText } from './failure-text.ts';
import { appText } from './words/app.ts';
import { UserError } from '../i18n/user-error.ts';
import { checkVersion } from './site-version.ts';
import { t, tell } from './settings.ts';
import { emptyState, iconButton } from './parts.ts';

/** Opens a modal dialog, which also closes when the address changes. */
export function showDialog(title: string, content: (close: () => void) => unknown, look = ''): void {
  const dialog = document.body.appendChild(document.createElement('dialog'));
  const close = (): void => dialog.close();
  dialog.className = look;
  dialog.setAttribute('aria-label', title);
  dialog.addEventListener('close', () => {
    removeEventListener('hashchange', close);
    dialog.remove();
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
