/** What a class server tells its browsers. Every time here is by the server's clock. */
import type { Recording } from '../../../../sandbox/recording.ts';
import type { PackedRecording } from '../../../runs/packed-recording.ts';
import type { PackCover } from '../../../packs/pack.ts';
import type { Verdict } from '../../../packs/verdict.ts';
import type { Content, Version, Work } from '../../../platform/storage/work.ts';
import type { MarkCell } from '../marking/hand-in.ts';
import type { LearnerExam } from './exams.ts';
import type { OwnAssignment } from './assignments.ts';

export interface Named {
  readonly id: string;
  readonly name: string;
}

export interface Teacher extends Named {
  /** Whoever runs the server. Only they invite colleagues. */
  readonly isOwner: boolean;
}

export interface Classroom extends Named {
  /** What learners type to find the class, and its lobby. */
  readonly code: string;
}

/** A learner as their teacher's list has them. */
export interface ListedLearner extends Named {
  readonly secret: string;
  /** A removed learner cannot sign in. Their work stays until they are erased. */
  readonly isRemoved: boolean;
  readonly bytesUsed: number;
}

export interface GivenPack {
  readonly cover: PackCover;
  /** Set for a pack of the teacher's own, and changes with its files. Any other comes with the site. */
  readonly fingerprint?: string;
}

export interface ClassroomDetails extends Classroom {
  readonly learners: readonly ListedLearner[];
  /** The one given last comes first. */
  readonly packs: readonly GivenPack[];
  /** How many games wait for the teacher to put them on the shelf. */
  readonly waitingGames: number;
}

export interface Comment {
  readonly id: string;
  readonly workId: string;
  /** The line's text lets it be found again after the program has changed. */
  readonly line?: { readonly number: number; readonly text: string };
  readonly text: string;
  readonly at: number;
  readonly isRead: boolean;
}

export interface HelpRequest {
  readonly since: number;
  readonly workId?: string;
}

/** What the teacher asks of the whole room. */
export interface Directions {
  /** Set during "eyes to the front". */
  readonly attentionSince?: number;
  /** The last "everyone to this step". */
  readonly destination?: { readonly packId: string; readonly stepId: string; readonly at: number };
}

/** All that a learner sees of their class. */
export interface LearnerView extends Directions {
  readonly learner: Named;
  readonly classroom: Classroom;
  readonly packs: readonly GivenPack[];
  /** The newest first. */
  readonly exams: readonly LearnerExam[];
  /** The earliest date first. Absent where there is none. */
  readonly assignments?: readonly OwnAssignment[];
  /** Set once they have any. The grades themselves are not here, since a browser stores this view. */
  readonly releasedGrades?: { readonly count: number; readonly lastAt: number };
  readonly comments: readonly Comment[];
  readonly help?: HelpRequest;
}

/** What a learner's browser says of itself. It is shown, and never stored or marked. */
export interface Presence {
  readonly place?: { readonly workId: string; readonly title: string };
  /** Rows of colour signs. */
  readonly screen?: readonly string[];
}

export interface RoomLearner extends Named, Presence {
  /** Set while one of their pages is open. */
  readonly hereSince?: number;
  /** Absent for one who has never come. */
  readonly lastSeenAt?: number;
  readonly partnerId?: string;
  /** When the server last saw them pass a check that they had not passed before. */
  readonly advancedAt?: number;
  /** When their work or their last run changed, since the server started. */
  readonly changedAt?: number;
  /** Changes whenever one of their comments is written, read or removed. */
  readonly viewRevision?: number;
  readonly help?: HelpRequest;
}

/** The server's own marking of one step. */
export interface RoomCell extends MarkCell {
  /** The answer or the step's checks have changed since, and it will be marked again. */
  readonly isStale: boolean;
  /** How the text fails as it stands, where `verdict` is about an earlier one: a learner may pass, and go on trying things. */
  readonly latestVerdict?: Verdict;
  /** How many presses of Check in a row have failed in this same way. */
  readonly repeats: number;
  /** When the first answer that passed this step reached the server. */
  readonly passedAt?: number;
  /** When the answer last changed on the server. */
  readonly answeredAt?: number;
}

/** By `<pack>/<step>`. A step that is absent has not been started. */
export type RoomCells = Readonly<Record<string, RoomCell>>;

/** A run that can be replayed. Supporting files and the map are those of its work. */
export interface LastRun {
  readonly text: string;
  readonly recording: Recording | PackedRecording;
  readonly turn: number;
}

/** One work of one learner, for their teacher. */
export interface LearnerWork {
  readonly work?: Work;
  readonly versions: readonly Version[];
  readonly run?: LastRun & { readonly at: number };
  /** For an answer: what their answers in its pack add up to. */
  readonly project?: Content;
  readonly comments: readonly Comment[];
}

export interface ListedProgram {
  readonly id: string;
  readonly name: string;
  readonly updatedAt: number;
}
