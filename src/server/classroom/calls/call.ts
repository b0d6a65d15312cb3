import type { z } from 'zod';
import { CallRefusal } from '../../../features/classroom/api/call-refusal.ts';
import { phrase } from '../../../platform/i18n/message.ts';
import type { ExamMarker } from '../exams/exam-marker.ts';
import type { ExamPacks } from '../exams/exam-packs.ts';
import type { GuessGuard } from '../guess-guard.ts';
import type { Live } from '../live/live.ts';
import type { Marker } from '../marking/marker.ts';
import type { PackFinder } from '../pack-finder.ts';
import type { ClassStore } from '../store/class-store.ts';
import type { Learner } from '../store/learners.ts';
import type { SignedIn, SignedInLearner, SignedInTeacher } from '../store/people.ts';
import { apiRefusalText } from '../words/refusals.ts';

export interface Services {
  readonly store: ClassStore;
  readonly packs: PackFinder;
  readonly marker: Marker;
  readonly examPacks: ExamPacks;
  readonly examMarker: ExamMarker;
  readonly live: Live;
  readonly guesses: GuessGuard;
  /** At which other computers reach the server. */
  readonly addresses: () => readonly string[];
}

/** Who may make a call, and what is then known of them. */
export interface Callers {
  anyone: undefined;
  person: SignedIn;
  learner: SignedInLearner;
  teacher: SignedInTeacher;
  owner: SignedInTeacher;
}

export interface CallContext<Caller> extends Services {
  readonly caller: Caller;
  readonly address: string;
}

/** `run` never awaits, so nothing can change between the check of the caller and the work. */
export interface CallDefinition<Input = unknown, Result = unknown, Caller = SignedIn | undefined> {
  readonly input: z.ZodType<Input>;
  /** It carries work or a pack, and so may be larger. */
  readonly isLarge?: boolean;
  /** It comes often, and so shares a commit with others. */
  readonly isFrequent?: boolean;
  /** Its input is the request itself, whose body it reads as it comes. */
  readonly isUpload?: boolean;
  run(input: Input, context: CallContext<Caller>): Result;
}

export type CallTable<Group, Access extends keyof Callers> = {
  readonly [Name in keyof Group]: Group[Name] extends (input: infer Input) => infer Result
    ? CallDefinition<Input, Result, Callers[Access]>
    : never;
};

export function notFound(): CallRefusal {
  return new CallRefusal('not-found', phrase(apiRefusalText.notFound));
}

export function noSuchPack(): CallRefusal {
  return new CallRefusal('not-found', phrase(apiRefusalText.noSuchPack));
}

export function learnerWith(store: ClassStore, id: string): Learner {
  const learner = store.learners.get(id);
  if (!learner) throw notFound();
  return learner;
}
