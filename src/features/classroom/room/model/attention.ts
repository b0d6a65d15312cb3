/** Who needs the teacher now. */
import { lessonWorkId } from '../../../../platform/storage/work.ts';
import type { Pack } from '../../../../packs/pack.ts';
import { groupFailures, type FailureGroup } from '../../marking/common-failures.ts';
import { cellOfWork, isHere, latestVerdictOf, partnerOf, type RoomState, type Seat } from './room-state.ts';

/** This many presses of Check in a row with the same failure earn a sign. */
export const REPEATS_FOR_A_SIGN = 3;
/** From here on, the time without progress stands out. */
export const LONG_WAIT_MS = 10 * 60_000;
/** Progress that is older than this belongs to another lesson. */
const LESSON_MS = 2 * 60 * 60_000;

/** One place in the queue: a learner, or a pair. */
export interface Request {
  readonly seats: readonly [Seat, ...Seat[]];
  readonly since: number;
  readonly workId?: string;
}

/** Oldest first. A pair waits once, from the earlier of its requests. */
export function helpQueue(room: RoomState): Request[] {
  const waiting = [...room.seats.values()]
    .flatMap((seat) => (seat.help ? { seat, ...seat.help } : []))
    .sort((first, second) => first.since - second.since);
  const queued = new Set<string>();
  return waiting.flatMap(({ seat, since, workId = seat.place?.workId }) => {
    if (queued.has(seat.id)) return [];
    const partner = partnerOf(room, seat);
    if (partner) queued.add(partner.id);
    return { seats: partner ? [seat, partner] : [seat], since, workId };
  });
}

/** How often in a row the open step has failed in one way. Nothing until that is worth a sign. */
export function repeatsOf(seat: Seat): number | undefined {
  const cell = cellOfWork(seat, seat.place?.workId);
  const isRepeating = isHere(seat) && cell?.state === 'failing' && cell.repeats >= REPEATS_FOR_A_SIGN;
  return isRepeating ? cell.repeats : undefined;
}

/** Since they last passed a new check or, with none in this lesson, since they came. */
export function withoutProgress(seat: Seat, now: number): { ms: number; hasAdvanced: boolean } {
  const { advancedAt, arrivedAt = now } = seat;
  const hasAdvanced = advancedAt !== undefined && (advancedAt >= arrivedAt || now - advancedAt < LESSON_MS);
  return { ms: Math.max(0, now - (hasAdvanced ? advancedAt : arrivedAt)), hasAdvanced };
}

/** Those who are here, by how the step that they have open fails. The largest group comes first. */
export function mistakesNow(room: RoomState, packs: readonly Pack[]): FailureGroup<Seat>[] {
  const present = [...room.seats.values()].filter(isHere);
  const groupsIn = (pack: Pack): FailureGroup<Seat>[] =>
    groupFailures(pack, present, (seat, step) => {
      const workId = lessonWorkId(pack.id, step.id);
      const cell = seat.place?.workId === workId ? cellOfWork(seat, workId) : undefined;
      // One who has passed, and goes on trying things, needs no explanation.
      return cell?.state === 'failing' ? latestVerdictOf(cell) : undefined;
    });
  return packs.flatMap(groupsIn).sort((first, second) => second.rows.length - first.rows.length);
}
