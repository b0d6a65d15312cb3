import type { PackFiles } from '../../../packs/pack.ts';
import type { Phrase } from '../../../platform/i18n/message.ts';
import type { LearnerExamCalls, TeacherExamCalls } from './exams.ts';
import type { AssignmentCalls } from './assignments.ts';
import type { LearnerGradeCalls, TeacherGradeCalls } from './grades.ts';
import type {
  Classroom,
  ClassroomDetails,
  Comment,
  LastRun,
  LearnerView,
  LearnerWork,
  ListedProgram,
  Named,
  Teacher,
} from './model.ts';
import type { LearnerShelfCalls, OpenShelfCalls, TeacherShelfCalls } from './shelf.ts';
import type { SyncReply, SyncRequest } from './sync.ts';

/** A call is a POST of JSON to this path and its name. A token goes in `Authorization: Bearer`. */
export const API_PATH = 'api/';

type Nothing = Record<string, never>;

interface OfClassroom {
  readonly classroomId: string;
}

interface OfLearner {
  readonly learnerId: string;
}

interface OfStep {
  readonly packId: string;
  readonly stepId: string;
}

export interface SignInCalls {
  /** Is refused, with the reason, where the server cannot keep classes. */
  serverInfo(input: Nothing): { readonly keepsClasses: true };
  findClassroom(input: { readonly code: string }): { readonly name: string; readonly learners: Named[] };
  signIn(input: { readonly code: string; readonly id: string; readonly secret: string }): {
    readonly token: string;
    readonly view: LearnerView;
  };
  signInAsTeacher(input: { readonly key: string }): { readonly token: string; readonly teacher: Teacher };
}

/** For learners and teachers alike. */
export interface PersonCalls {
  signOut(input: Nothing): void;
  sync(input: SyncRequest): SyncReply;
}

export interface LearnerCalls {
  myClassroom(input: Nothing): LearnerView;
  myPack(input: { readonly packId: string }): PackFiles;
  /** Check was pressed. The server marks the answer that it has, so sync first. */
  checkStep(input: OfStep): void;
  keepRun(input: { readonly workId: string; readonly run: LastRun }): void;
  askForHelp(input: { readonly workId?: string }): void;
  withdrawHelp(input: Nothing): void;
  readComments(input: { readonly commentIds: readonly string[] }): void;
}

export interface RosterCalls {
  myClassrooms(input: Nothing): {
    readonly teacher: Teacher;
    readonly classrooms: (Classroom & { readonly learnerCount: number })[];
    /** At which other computers reach the server. None when it listens on this computer alone. */
    readonly addresses: readonly string[];
  };
  makeClassroom(input: { readonly name: string }): ClassroomDetails;
  classroom(input: OfClassroom): ClassroomDetails;
  renameClassroom(input: OfClassroom & { readonly name: string }): ClassroomDetails;
  eraseClassroom(input: OfClassroom): void;
  /** Names that the class already has are passed over, so a list can be pasted twice. */
  addLearners(input: OfClassroom & { readonly names: readonly string[] }): ClassroomDetails;
  renameLearner(input: OfLearner & { readonly name: string }): ClassroomDetails;
  /** Also signs the learner out everywhere. */
  resetSecret(input: OfLearner): ClassroomDetails;
  removeLearner(input: OfLearner): ClassroomDetails;
  restoreLearner(input: OfLearner): ClassroomDetails;
  eraseLearner(input: OfLearner): ClassroomDetails;
  /** A pack that comes with the site, by its id, or the teacher's own, by its files. */
  givePack(
    input: OfClassroom & ({ readonly packId: string } | { readonly files: PackFiles }),
  ): ClassroomDetails;
  withdrawPack(input: OfClassroom & { readonly packId: string }): ClassroomDetails;
  /** The files of the pack that the class is marked against. */
  classroomPack(input: OfClassroom & { readonly packId: string }): PackFiles;
  /** Ends every other sign-in of this teacher. */
  replaceKey(input: Nothing): { readonly key: string };
}

export interface RoomCalls {
  learnerWork(input: OfLearner & { readonly workId: string }): LearnerWork;
  /** The newest first. */
  learnerPrograms(input: OfLearner): readonly ListedProgram[];
  comment(input: OfLearner & Pick<Comment, 'id' | 'workId' | 'line' | 'text'>): void;
  removeComment(input: OfLearner & { readonly commentId: string }): void;
  endHelp(input: OfLearner): void;
  setAttention(input: OfClassroom & { readonly isOn: boolean }): void;
  sendToStep(input: OfClassroom & OfStep): void;
}

export interface OwnerCalls {
  colleagues(input: Nothing): (Named & { readonly classroomCount: number })[];
  /** Only a hash of the key is kept, so it is told this once. */
  invite(input: { readonly name: string }): { readonly key: string };
  replaceColleagueKey(input: { readonly colleagueId: string }): { readonly key: string };
  /** Refused while they have a class. */
  removeColleague(input: { readonly colleagueId: string }): void;
}

export interface Calls
  extends
    SignInCalls,
    PersonCalls,
    LearnerCalls,
    RosterCalls,
    RoomCalls,
    LearnerExamCalls,
    TeacherExamCalls,
    AssignmentCalls,
    OwnerCalls,
    LearnerGradeCalls,
    TeacherGradeCalls,
    OpenShelfCalls,
    LearnerShelfCalls,
    TeacherShelfCalls {}

export type CallName = keyof Calls;
export type CallInput<Name extends CallName> = Parameters<Calls[Name]>[0];
export type CallResult<Name extends CallName> = ReturnType<Calls[Name]>;

/** The HTTP status for each reason to refuse a call. */
export const REFUSAL_STATUS = {
  invalid: 400,
  'signed-out': 401,
  forbidden: 403,
  'not-found': 404,
  'too-large': 413,
  'slow-down': 429,
  internal: 500,
  storage: 503,
  quota: 507,
} as const;

export type RefusalCode = keyof typeof REFUSAL_STATUS;

export type CallReply<Result> =
  { readonly result: Result } | { readonly refused: RefusalCode; readonly phrase: Phrase };
