import type { Verdict } from '../../../packs/verdict.ts';
import { MARKING_LIMITS } from './limits.ts';

/** Verdicts by the whole text of the answer: with a checksum, one answer could be made to pass for another. */
export class VerdictCache {
  /** The least recently used comes first. A verdict is here from the moment that it is asked for. */
  private readonly verdicts = new Map<string, Promise<Verdict>>();
  private characters = 0;

  constructor(
    private readonly mostVerdicts: number = MARKING_LIMITS.cachedVerdicts,
    private readonly mostCharacters: number = MARKING_LIMITS.cachedCharacters,
  ) {}

  async get(key: string, judge: () => Promise<Verdict>): Promise<Verdict> {
    if (key.length > this.mostCharacters) return judge();
    const verdict = this.verdicts.get(key) ?? judge();
    this.forget(key);
    this.verdicts.set(key, verdict);
    this.characters += key.length;
    for (const oldest of this.verdicts.keys()) {
      if (this.verdicts.size <= this.mostVerdicts && this.characters <= this.mostCharacters) break;
      this.forget(oldest);
    }
    try {
      return await verdict;
    } catch (error) {
      this.forget(key);
      throw error;
    }
  }

  private forget(key: string): void {
    if (this.verdicts.delete(key)) this.characters -= key.length;
  }
}
