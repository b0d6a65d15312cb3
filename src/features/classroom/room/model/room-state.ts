import type { Verdict } from '../../../../packs/verdict.ts';
import type { RoomUpdate, ServerMessage } from '../../api/messages.ts';
import type { Classroom, Directions, GivenPack, RoomCell, RoomCells, RoomLearner } from '../../api/model.ts';

/** A learner who is back this soon has only reloaded the page, or lost the network for a while. */
const SHORT_ABSENCE_MS = 10 * 60_000;

const { compare } = new Intl.Collator('ro', { numeric: true, sensitivity: 'base' });

/** One learner of the room. It is a new object only when something about them has changed. */
export interface Seat extends RoomLearner {
  readonly cells: RoomCells;
  /** When they came to this lesson. Unlike `hereSince`, it outlasts a short absence. */
  readonly arrivedAt?: number;
}

export interface RoomState {
  readonly classroom: Classroom & { readonly waitingGames: number };
  /** Grows whenever the shelf may have changed. */
  readonly shelfRevision: number;
  readonly packs: readonly GivenPack[];
  readonly directions: Directions;
  /** By id, in the order of the names. Only a change of the class's list changes that order. */
  readonly seats: ReadonlyMap<string, Seat>;
}

export interface StepAddress {
  readonly packId: string;
  readonly stepId: string;
}

/** Gives the very same state for a message that is not about the room. */
export function roomAfter(room: RoomState | undefined, message: ServerMessage): RoomState | undefined {
  if (message.type === 'room') {
    const { packs, directions, waitingGames } = message;
    const classroom = { ...message.classroom, waitingGames };
    const shelfRevision = (room?.shelfRevision ?? 0) + 1;
    const seats = message.learners
      .map((update) => seatOf(update, update.cells, room?.seats.get(update.learner.id)))
      .sort((first, second) => compare(first.name, second.name) || compare(first.id, second.id));
    return {
      classroom,
      shelfRevision,
      packs,
      directions,
      seats: new Map(seats.map((seat) => [seat.id, seat])),
    };
  }
  if (!room) return room;
  if (message.type === 'directions') return { ...room, directions: message.directions };
  if (message.type === 'shelf') {
    const classroom = { ...room.classroom, waitingGames: message.waitingGames };
    return { ...room, classroom, shelfRevision: room.shelfRevision + 1 };
  }
  if (message.type !== 'learners') return room;
  const seats = new Map(room.seats);
  for (const update of message.learners) {
    const before = seats.get(update.learner.id);
    if (!before) continue;
    const cells = Object.keys(update.cells).length > 0 ? { ...before.cells, ...update.cells } : before.cells;
    seats.set(before.id, seatOf(update, cells, before));
  }
  return { ...room, seats };
}

function seatOf({ learner }: RoomUpdate, cells: RoomCells, before?: Seat): Seat {
  const { hereSince } = learner;
  const isBackLate =
    hereSince !== undefined && !isHere(before) && hereSince - (before?.lastSeenAt ?? 0) > SHORT_ABSENCE_MS;
  return { ...learner, cells, arrivedAt: isBackLate ? hereSince : (before?.arrivedAt ?? hereSince) };
}

export function isHere(seat: RoomLearner | undefined): boolean {
  return seat?.hereSince !== undefined;
}

/** Nothing for a work that is no answer to a step. */
export function stepOfWork(workId: string | undefined): StepAddress | undefined {
  const [kind, packId, stepId] = workId?.split('/') ?? [];
  return kind === 'lesson' && packId && stepId ? { packId, stepId } : undefined;
}

export function cellOfWork({ cells }: Seat, workId: string | undefined): RoomCell | undefined {
  const step = stepOfWork(workId);
  return step && cells[`${step.packId}/${step.stepId}`];
}

/** On the text as it was last marked, even where an earlier one passed the step. */
export function latestVerdictOf(cell: RoomCell | undefined): Verdict | undefined {
  return cell?.earlier === undefined ? cell?.verdict : cell.latestVerdict;
}

/** The other learner at the same computer, while both say so. */
export function partnerOf({ seats }: RoomState, seat: Seat): Seat | undefined {
  const partner = seats.get(seat.partnerId ?? '');
  return isHere(seat) && isHere(partner) && partner?.partnerId === seat.id ? partner : undefined;
}
