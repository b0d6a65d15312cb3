import { href } from '../../../platform/ui/address.ts';

export type RoomView = 'wall' | 'grid';

export function roomAddress(classroomId: string, view: RoomView = 'wall'): string {
  return view === 'wall' ? href('room', classroomId) : href('room', classroomId, view);
}

/** With a game and a version, it leads to that one's review. */
export function shelfAddress(
  classroomId: string,
  ...version: [] | [gameId: string, versionId: string]
): string {
  return href('room', classroomId, 'shelf', ...version);
}

/** Without a work, it leads to the one that the learner has open. */
export function workAddress(classroomId: string, learnerId: string, workId?: string): string {
  return href('room', classroomId, 'work', learnerId, ...(workId ? [workId] : []));
}

/** A learner's id is random, so this names nobody. `run` shows the text that they ran last. */
export function projectorAddress(
  classroomId: string,
  learnerId: string,
  workId: string,
  version: 'run' | 'latest',
): string {
  return href('room', classroomId, 'projector', learnerId, version, workId);
}

/** The gradebook; with an assignment's or a test's id, its grades. `openGrades` reads what follows. */
export function gradesAddress(classroomId: string, ...place: readonly (string | number)[]): string {
  return href('room', classroomId, 'grades', ...place.map(String));
}
