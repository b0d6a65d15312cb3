import { loadPack, packCovers, packLibrary } from '../../features/pack-library/pack-library.ts';
import { PackProgress } from '../../features/pack-library/pack-progress.ts';
import type { Store } from '../../platform/storage/store.ts';

/** A cover does not say whether a pack's checks have changed. So each pack that has a pass is loaded, once the page is up. */
export async function progressByPresentChecks(store: Store): Promise<Map<string, PackProgress>> {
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
