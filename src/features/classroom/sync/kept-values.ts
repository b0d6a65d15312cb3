import { Keeper, onKept } from '../../../platform/storage/keeper.ts';
import type { Store } from '../../../platform/storage/store.ts';
import { isKeptValuesId, KEPT_VALUES_PREFIX, timeAfter } from '../../../platform/storage/work.ts';

/** A game may keep its score at every frame. */
const REST_MS = 500;

/** Lets what a learner's programs keep follow them, by holding a copy of it in works, which are synced. */
export class KeptValuesCopy {
  /** Texts by the id of their program. */
  private readonly unwritten = new Map<string, string>();
  private isResting = false;
  private readonly cleanUps: readonly (() => void)[];

  constructor(private readonly store: Store) {
    this.cleanUps = [
      onKept((programId, text) => {
        this.unwritten.set(programId, text);
        this.writeSoon();
      }),
      store.onWrite(({ workIds }, by) => by === 'this-tab' && void this.adopt(workIds)),
    ];
    // They may have come while another person's page was sending what this one had left.
    void store.write((reader) => reader.works()).then((works) => this.adopt(works.map(({ id }) => id)));
  }

  stop(): void {
    for (const cleanUp of this.cleanUps) cleanUp();
  }

  private writeSoon(): void {
    if (this.isResting || this.unwritten.size === 0) return;
    for (const [programId, text] of this.unwritten) void this.write(programId, text);
    this.isResting = true;
    setTimeout(() => {
      this.isResting = false;
      this.writeSoon();
    }, REST_MS);
  }

  private async write(programId: string, source: string): Promise<void> {
    const id = KEPT_VALUES_PREFIX + programId;
    await this.store.write(async (reader, changes) => {
      const { content, createdAt = Date.now(), updatedAt, revision = 0 } = (await reader.work(id)) ?? {};
      if (source === (content?.source ?? '')) return;
      const times = { createdAt, updatedAt: timeAfter(updatedAt) };
      changes.works.push({ id, name: 'Pastreaza', content: { source }, ...times, revision: revision + 1 });
    });
    if (this.unwritten.get(programId) === source) this.unwritten.delete(programId);
  }

  private async adopt(workIds: readonly string[]): Promise<void> {
    for (const id of workIds.filter(isKeptValuesId)) {
      const programId = id.slice(KEPT_VALUES_PREFIX.length);
      const work = await this.store.getWork(id);
      if (work && !this.unwritten.has(programId)) new Keeper(programId).adopt(work.content.source);
    }
  }
}
