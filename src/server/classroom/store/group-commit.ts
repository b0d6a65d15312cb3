import type { Database } from './database.ts';

interface Waiting {
  /** Does the work, and gives what answers it once the commit has succeeded. */
  readonly perform: () => () => void;
  readonly reject: (error: unknown) => void;
}

/** Without a rest, a quick disk would get a commit for each write, and the server would do little else. */
const REST_MS = 20;

/**
 * Lets writes that arrive together share one commit. A commit waits for the disk, which can take 30 ms on an old
 * computer, and a class that types saves a hundred times a second. The slower the disk, the larger the groups.
 */
export class GroupCommit {
  private readonly waiting: Waiting[] = [];
  private committedAt = -Infinity;

  constructor(private readonly database: Database) {}

  /** Resolves once the work is on the disk. Work that throws is undone alone. It must not await. */
  run<Result>(work: () => Result): Promise<Result> {
    return new Promise((resolve, reject) => {
      const perform = (): (() => void) => {
        const result = work();
        return () => resolve(result);
      };
      if (this.waiting.push({ perform, reject }) === 1) this.commitSoon();
    });
  }

  private commitSoon(): void {
    const restMs = this.committedAt + REST_MS - performance.now();
    if (restMs > 0) setTimeout(() => this.commit(), restMs);
    else setImmediate(() => this.commit());
  }

  private commit(): void {
    const group = this.waiting.splice(0);
    try {
      const answers = this.database.transaction(() => group.map((member) => this.attempt(member)));
      for (const answer of answers) answer();
    } catch (error) {
      for (const { reject } of group) reject(error);
    }
    this.committedAt = performance.now();
  }

  private attempt({ perform, reject }: Waiting): () => void {
    try {
      return this.database.transaction(perform);
    } catch (error) {
      // On a full disk SQLite undoes the whole group.
      if (!this.database.isInTransaction) throw error;
      return () => reject(error);
    }
  }
}
