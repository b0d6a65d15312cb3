/** When to remind the page's person that their work has no home but this browser. */
import { currentPerson, recallPersonal, rememberPersonal } from './people.ts';
import type { Store } from './store.ts';
import { summariseWork } from './work-summary.ts';

/** The first reminder must come in the first sitting: Safari drops a site's data after seven days without a visit. */
const FIRST_AFTER_MS = 15 * 60_000;
const AGAIN_AFTER_MS = 3 * 86_400_000;

export function noteCopy(): void {
  rememberPersonal('copied-at', String(Date.now()));
  postponeReminder();
}

export function postponeReminder(ms = AGAIN_AFTER_MS): void {
  rememberPersonal('remind-at', String(Date.now() + ms));
}

/** Whether there is work that is in no work file, and that the browser has not promised to keep. */
export async function needsCopy(store: Store): Promise<boolean> {
  // Missing over plain http.
  const isLasting = await navigator.storage?.persisted?.().catch(() => false);
  if (isLasting || currentPerson().members) return false;
  const work = await summariseWork(store);
  return work !== undefined && work.changedAt > Number(recallPersonal('copied-at'));
}

export async function isReminderDue(store: Store): Promise<boolean> {
  const dueAt = Number(recallPersonal('remind-at'));
  if (store.failure || Date.now() < dueAt || !(await needsCopy(store))) return false;
  if (!dueAt) postponeReminder(FIRST_AFTER_MS);
  return dueAt > 0;
}
