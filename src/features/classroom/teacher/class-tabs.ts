import {
  CalendarClock,
  ClipboardPen,
  GraduationCap,
  LayoutGrid,
  LibraryBig,
  Users,
  type IconNode,
} from 'lucide';
import type { Message } from '../../../platform/i18n/message.ts';
import { href } from '../../../platform/ui/address.ts';
import type { Own, Render } from '../../../platform/ui/page.ts';
import { examTabText } from '../exams/words/tab.ts';
import { assignmentText } from '../assignments/words/standing.ts';
import { roomAddress } from '../room/addresses.ts';
import type { LiveRoom } from '../room/live-room.ts';
import { classroomsText } from './words/classrooms.ts';

export interface ClassTab {
  readonly label: Message;
  readonly shape: IconNode;
  /** For a tab that is not at `#/room/<class>/<its name>`. */
  readonly address?: (classroomId: string) => string;
  /** Loads and opens the tab's pages. `parts` is what follows its name in the address. */
  readonly open?: (own: Own, room: LiveRoom, ...parts: (string | undefined)[]) => Promise<Render>;
}

/** The tabs of a class's pages, in their order. A page shows them with `classroomFrame`. */
export const CLASS_TABS = {
  room: { label: classroomsText.room, shape: LayoutGrid, address: roomAddress },

  assignments: {
    label: assignmentText.assignments,
    shape: CalendarClock,
    open: async (_own, room, id, part): Promise<Render> =>
      (await import('../assignments/open-assignments.ts')).openAssignments(room, id, part),
  },

  tests: {
    label: examTabText.tests,
    shape: ClipboardPen,
    open: async (_own, room, examId): Promise<Render> =>
      (await import('../exams/open-teacher-exams.ts')).openTeacherExams(room, examId),
  },

  grades: {
    label: classroomsText.grades,
    shape: GraduationCap,
    open: async (own, room, ...place): Promise<Render> =>
      (await import('../grades/open-gradebook.ts')).openGradebook(own, room, place),
  },

  classroom: {
    label: classroomsText.learnersAndPacks,
    shape: Users,
    address: (classroomId) => href('classroom', classroomId),
  },

  shelf: {
    label: classroomsText.shelf,
    shape: LibraryBig,
    open: async (own, room, gameId, versionId): Promise<Render> =>
      (await import('../shelf/open-teacher-shelf.ts')).openTeacherShelf(own, room, gameId, versionId),
  },
} satisfies Record<string, ClassTab>;

export type ClassTabName = keyof typeof CLASS_TABS;

export function tabAddress(classroomId: string, name: ClassTabName, ...parts: string[]): string {
  const { address }: ClassTab = CLASS_TABS[name];
  return address?.(classroomId) ?? href('room', classroomId, name, ...parts);
}

export function isClassTab(name: string | undefined): name is ClassTabName {
  return name !== undefined && Object.hasOwn(CLASS_TABS, name);
}
