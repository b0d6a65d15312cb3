import type { ReactiveControllerHost } from 'lit';
import { loadPack, packCovers, packLibrary } from '../../features/pack-library/pack-library.ts';
import type { ListedPack } from '../../features/pack-library/pack-path.ts';
import { PackProgress } from '../../features/pack-library/pack-progress.ts';
import type { Store } from '../../platform/storage/store.ts';
import { watch } from '../../platform/ui/signal.ts';
import { Stored } from '../../platform/ui/stored.ts';

/** A cover does not say whether a pack's checks have changed. So each pack that has a pass is loaded, once the page is up. */
async function progressByPresentChecks(store: Store): Promise<Map<string, PackProgress>> {
  const [all] = await Promise.all([store.listProgress(), packLibrary.ready]);
  const byPack = new Map<string, PackProgress>();
  for (const cover of packCovers()) {
    const known = new PackProgress(cover, all);
    if (!cover.stepIds.some((id) => known.standing(id))) continue;
    try {
      const { progressIn, readAndRecheck } = await import('../../features/lesson/pack-standing.ts');
      const pack = await loadPack(cover.id);
      byPack.set(cover.id, progressIn(pack, await readAndRecheck(store, pack)));
    } catch {
      // Offline, the card shows what was known last. The pack's own page explains a pack that does not load.
    }
  }
  return byPack;
}

/** Keeps an element up to date with every pack and the learner's progress in it. Returns the function that lists them. */
export function followPacks(host: ReactiveControllerHost): () => ListedPack[] {
  const known = new Stored(host, (store) => store.listProgress());
  const confirmed = new Stored(host, progressByPresentChecks);
  watch(host, () => packLibrary);
  return () =>
    packCovers().map((cover) => ({
      cover,
      progress: confirmed.value?.get(cover.id) ?? new PackProgress(cover, known.value),
    }));
}
