import type { Phrase } from '../../../platform/i18n/message.ts';
import type { Verdict } from '../../../packs/verdict.ts';
import { checksum } from '../../../platform/files/checksum.ts';
import type { WorkFile } from '../../../platform/transfer/work-file.ts';
import { MARKING_LIMITS } from './limits.ts';

/** A file that is read again whenever it is needed, so that a class need not fit in memory. */
export interface ClassFile {
  readonly name: string;
  /** Rejects with a `UserError` when the file cannot be read. */
  read(): Promise<Uint8Array>;
}

/** `unchecked` is an answer whose turn has not come, or whose Worker failed. `by-teacher` is one that no check can mark. */
export type CellState = 'passed' | 'failing' | 'not-started' | 'unchecked' | 'by-teacher';

export interface MarkCell {
  readonly state: CellState;
  readonly hints: number;
  readonly solutionSeen: boolean;
  readonly verdict?: Verdict;
  /** The verdict is not about the latest text, but about this one of the answer's earlier attempts. */
  readonly earlier?: number;
  /** It is `failing`, but the learner saw it pass in another version of the pack. */
  readonly passedOtherChecks?: boolean;
  /** It is `unchecked` because the clock ended its check. */
  readonly isOutOfTime?: boolean;
  /** It is `unchecked` because of a fault in this file of the pack. */
  readonly faultyFile?: string;
}

/** The little that is kept of one file. */
export interface HandIn {
  /** Its place among the class's files, from 1. */
  readonly number: number;
  readonly file: ClassFile;
  readonly learnerName: string;
  readonly exportedAt?: number;
  readonly traces: readonly string[];
  /** One for each step. None when the file is refused, or has no work on the pack. */
  cells: readonly MarkCell[];
  refusal?: Phrase;
}

/** The earliest things done in a browser profile, timed to the millisecond. Its later files have them too. */
export function tracesOf({ works, progress, exportedAt }: WorkFile): string[] {
  const events = [
    ...works.map(({ id, createdAt }) => ({ id, at: createdAt })),
    ...progress.flatMap(({ id, visitedAt, passedAt }) =>
      [visitedAt, passedAt ?? []].flat().map((at) => ({ id, at })),
    ),
    { id: '', at: exportedAt },
  ];
  const earliest = events.sort((first, second) => first.at - second.at).slice(0, MARKING_LIMITS.traces);
  return [...new Set(earliest.map(({ id, at }) => checksum(`${at} ${id}`)))];
}
