import type { CallRefusal } from '../api/call-refusal.ts';
import type { Batch, Item } from './outgoing.ts';
import type { Refused } from './status.ts';

const MOST_ITEMS = 500;

/** Finds the items that the server will not take, by halving the request, so that they hold up no others. */
export class RefusedItems {
  mostItems = MOST_ITEMS;
  private readonly refused = new Map<string, { item: Item; refusal: CallRefusal; isDue: boolean }>();

  get items(): Item[] {
    return [...this.refused.values()].map(({ item }) => item);
  }

  /** What has been deleted need not reach the server. */
  get status(): Refused | undefined {
    const all = [...this.refused.values()].filter(({ item }) => item.owner?.removedAt === undefined);
    if (!all[0]) return undefined;
    const { code, phrase } = all[0].refusal;
    const names = [...new Set(all.flatMap(({ item }) => item.owner?.name ?? []))];
    return { state: 'refused', code, phrase, names };
  }

  /** One that has shrunk, or has been deleted, is worth another try at once. */
  isHeldBack({ key, size, owner }: Item): boolean {
    const known = this.refused.get(key);
    return (
      !!known && !known.isDue && size >= known.item.size && owner?.removedAt === known.item.owner?.removedAt
    );
  }

  blame(items: readonly Item[], refusal: CallRefusal): void {
    const [item] = items;
    if (item && items.length === 1) this.refused.set(item.key, { item, refusal, isDue: false });
    else this.mostItems = Math.ceil(items.length / 2);
  }

  /** Forgets what was looked at and is no longer unsent, as when an edit was undone. */
  review(lookedAt: (item: Item) => boolean, { items, heldBack }: Batch): void {
    const unsent = new Map([...items, ...heldBack].map((item) => [item.key, item]));
    for (const [key, known] of this.refused) {
      const owner = unsent.get(key)?.owner;
      if (owner) known.item = { ...known.item, owner };
      else if (!unsent.has(key) && lookedAt(known.item)) this.refused.delete(key);
    }
  }

  accept(items: readonly Item[]): void {
    for (const { key } of items) this.refused.delete(key);
    this.mostItems = Math.min(MOST_ITEMS, 2 * this.mostItems);
  }

  tryAgain(): void {
    for (const known of this.refused.values()) known.isDue = true;
  }
}
