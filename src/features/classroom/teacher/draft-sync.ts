import { DRAFT_PREFIX } from '../../../packs/draft-field.ts';
import { locale } from '../../../platform/ui/settings.ts';
import { Signal } from '../../../platform/ui/signal.ts';
import { storeReady } from '../../../platform/ui/stored.ts';
import { startSync, type Sync } from '../sync/sync.ts';
import { noteSignedOut, signedIn } from './sign-in.ts';

/** Set while a teacher is signed in. */
export const draftSync = new Signal<Sync | undefined>(undefined);

/** Keeps the drafts on the server under the present sign-in, in place of any earlier one. */
export async function keepDrafts(): Promise<void> {
  const store = await storeReady;
  draftSync.value?.stop();
  draftSync.value = undefined;
  if (!signedIn.value) return;
  const { token, teacher } = signedIn.value;
  const sync = startSync({
    store,
    tokens: { [teacher.id]: token },
    locale: () => locale.value,
    only: (workId) => workId.startsWith(DRAFT_PREFIX),
  });
  sync.subscribe(() => {
    if (sync.status.state === 'refused' && sync.status.code === 'signed-out') noteSignedOut(token);
  });
  draftSync.value = sync;
}
