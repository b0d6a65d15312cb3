/** Where a class stands in its packs. */
import type { Pack, Step } from '../../../../packs/pack.ts';
import { lessonWorkId, packOfProgress, progressId } from '../../../../platform/storage/work.ts';
import { examIdOf } from '../../api/exams.ts';
import type { RoomCell, RoomCells } from '../../api/model.ts';
import type { MarkCell } from '../../marking/hand-in.ts';
import { isHere, stepOfWork, type RoomState, type Seat } from './room-state.ts';

const NOT_STARTED: MarkCell = { state: 'not-started', hints: 0, solutionSeen: false };

export function markOf(cell: RoomCell | undefined): MarkCell {
  return cell ?? NOT_STARTED;
}

const rows = new WeakMap<RoomCells, { pack: Pack; marks: MarkCell[] }>();

/** One for each step. The array stays the same until a cell changes, so that the grid need not draw the row again. */
export function marksIn(pack: Pack, { cells }: Seat): readonly MarkCell[] {
  const known = rows.get(cells);
  if (known?.pack === pack) return known.marks;
  const marks = pack.steps.map(({ id }) => markOf(cells[progressId(pack.id, id)]));
  rows.set(cells, { pack, marks });
  return marks;
}

function commonestFirst(ids: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const id of ids) counts.set(id, (counts.get(id) ?? 0) + 1);
  return [...counts].sort((first, second) => second[1] - first[1]).map(([id]) => id);
}

/** The packs that those who are here have open, the commonest first. A test has a page of its own. */
export function openPacks({ seats }: RoomState): string[] {
  const present = [...seats.values()].filter(isHere);
  const ids = present.flatMap(({ place }) => stepOfWork(place?.workId)?.packId ?? []);
  return commonestFirst(ids.filter((id) => !examIdOf(id)));
}

/** Every pack that the class has to do with, that of this lesson first. */
export function packsOfRoom(room: RoomState): string[] {
  const worked = [...room.seats.values()].flatMap(({ cells }) => Object.keys(cells).map(packOfProgress));
  return [
    ...new Set([...openPacks(room), ...room.packs.map(({ cover }) => cover.id), ...commonestFirst(worked)]),
  ];
}

/** What a click on a learner opens: what they have open, or else the furthest step that they began. */
export function likeliestWork(seat: Seat, pack: Pack | undefined): string | undefined {
  if (seat.place) return seat.place.workId;
  if (seat.help?.workId) return seat.help.workId;
  const step = pack?.steps[marksIn(pack, seat).findLastIndex(({ state }) => state !== 'not-started')];
  return pack && step && lessonWorkId(pack.id, step.id);
}

/** The step that most of those who are here have open. */
export function commonestStep({ seats }: RoomState, pack: Pack): Step | undefined {
  const open = [...seats.values()].filter(isHere).flatMap(({ place }) => stepOfWork(place?.workId) ?? []);
  const [id] = commonestFirst(open.filter(({ packId }) => packId === pack.id).map(({ stepId }) => stepId));
  return pack.steps.find((step) => step.id === id);
}
