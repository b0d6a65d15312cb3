/** Done, late or missing. The server and the teacher's pages both work it out from the server's own marks. */
import type { Standing, StepStanding } from '../api/assignments.ts';
import type { RoomCell } from '../api/model.ts';

/** When the answer that finished the step reached the server. One that the teacher marks is finished once it is there. */
export function finishedAt(cell: RoomCell | undefined): number | undefined {
  if (cell?.state === 'passed') return cell.passedAt;
  return cell?.state === 'by-teacher' ? (cell.answeredAt ?? 0) : undefined;
}

export function stepStanding(cell: RoomCell | undefined, dueAt: number): StepStanding {
  const at = finishedAt(cell);
  if (at !== undefined) return at > dueAt ? 'late' : 'done';
  if (!cell) return 'not-started';
  if (cell.isStale || cell.state === 'unchecked') return 'unchecked';
  return cell.state === 'not-started' ? 'not-started' : 'begun';
}

export function isFinished(standing: StepStanding | Standing): boolean {
  return standing === 'done' || standing === 'late';
}

/** Nobody is called missing while all that they lack is a verdict. */
export function standingOf(steps: readonly StepStanding[], isPastDue: boolean): Standing {
  const left = steps.filter((step) => !isFinished(step));
  if (left.length === 0) return steps.includes('late') ? 'late' : 'done';
  if (!isPastDue) return 'open';
  return left.every((step) => step === 'unchecked') ? 'unchecked' : 'missing';
}
