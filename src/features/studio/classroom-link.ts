import type { PackFiles } from '../../packs/pack.ts';
import { Signal } from '../../platform/ui/signal.ts';

/** What a class server adds to the studio's pages. */
export interface ClassroomLink {
  /** Says whether the drafts are on the server. */
  readonly keptView: () => unknown;
  /** Gives a pack to the teacher's classes. */
  readonly giveView: (files: PackFiles) => unknown;
}

/** Set on the pages of a teacher who has signed in. */
export const classroomLink = new Signal<ClassroomLink | undefined>(undefined);
