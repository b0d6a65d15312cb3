import type { RoomCell } from '../../../features/classroom/api/model.ts';
import type { Verdict } from '../../../packs/verdict.ts';
import type { Database } from './database.ts';

/** What came of judging one attempt. */
export interface Judged {
  /** Stands for the attempt and the step. */
  readonly key: string;
  /** Absent when its Worker ran out of time or failed. */
  readonly verdict?: Verdict;
  readonly isOutOfTime?: boolean;
  readonly tries: number;
}

/** What the server found when it last marked one learner's answer to one step. */
export interface Mark extends Omit<RoomCell, 'isStale' | 'answeredAt' | 'hints' | 'solutionSeen'> {
  /** Of the work's content. */
  readonly fingerprint?: string;
  /** The fingerprint of the step's checks. */
  readonly checks: string;
  /** So that marking again need not judge again. */
  readonly judged: readonly Judged[];
  /** The most checks that any answer has passed. */
  readonly mostPassed: number;
  /** The failure that `repeats` counts. */
  readonly repeated?: string;
}

export class Marks {
  constructor(private readonly database: Database) {}

  get(learnerId: string, progressId: string): Mark | undefined {
    return this.database.firstParsed<Mark>(
      'SELECT json FROM marks WHERE learner_id = ? AND progress_id = ?',
      learnerId,
      progressId,
    );
  }

  /** Does nothing for a learner who was erased meanwhile. */
  put(learnerId: string, progressId: string, mark: Mark): void {
    this.database.run(
      'INSERT OR REPLACE INTO marks (learner_id, progress_id, json) SELECT id, ?, ? FROM learners WHERE id = ?',
      progressId,
      JSON.stringify(mark),
      learnerId,
    );
  }
}
