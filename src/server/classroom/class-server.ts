import type { IncomingMessage, ServerResponse } from 'node:http';
import { CallRefusal } from '../../features/classroom/api/call-refusal.ts';
import { phrase, type Phrase } from '../../platform/i18n/message.ts';
import { TokenBucket } from '../relay/token-bucket.ts';
import { assignmentsFor } from './assignments/progress.ts';
import { CallHandler, sendRefusal } from './call-handler.ts';
import { ExamMarker } from './exams/exam-marker.ts';
import { ExamPacks } from './exams/exam-packs.ts';
import { GuessGuard } from './guess-guard.ts';
import { Live } from './live/live.ts';
import { Judges, type Judge } from './marking/judges.ts';
import { Marker } from './marking/marker.ts';
import { stateOfLatest } from './marking/next-mark.ts';
import { PackFinder, type SitePacks } from './pack-finder.ts';
import { ClassStore } from './store/class-store.ts';
import { explainFailure } from './store/database.ts';
import type { Mark } from './store/marks.ts';
import { classLogText } from './words/log.ts';

export interface ClassServerOptions {
  /** The data folder. It is made if need be. */
  readonly folder: string;
  readonly packs: SitePacks;
  readonly newJudge: () => Judge;
  /** At which other computers reach the server. */
  readonly addresses: () => readonly string[];
  readonly log: (line: Phrase) => void;
  /** The clock for waits after wrong guesses, in milliseconds. */
  readonly now?: () => number;
  /** How long an answer must be left alone before it is marked unasked. */
  readonly quietMs?: number;
}

/** The part of the server that keeps classes. */
export interface Classes {
  /** These are absent when the data folder could not be opened. Every call is then refused with the reason. */
  readonly store?: ClassStore;
  readonly live?: Live;
  readonly marker?: Marker;
  readonly examMarker?: ExamMarker;
  answer(request: IncomingMessage, response: ServerResponse): void;
  /** The packs that come with the site are no longer the same. */
  packsChanged(): void;
  /** Throws a UserError where that cannot be done, since the old key then still works. */
  replaceOwnerKey(): void;
  close(): void;
}

/** A class that keeps trying on a full disk must not fill the terminal. */
const ERROR_LINES = { burst: 5, perSecond: 1 / 60 };

export function openClasses(options: ClassServerOptions): Classes {
  const { folder, log } = options;
  let store: ClassStore;
  try {
    store = ClassStore.open(folder);
  } catch (error) {
    const refusal = explainFailure(error);
    if (!(refusal instanceof CallRefusal)) throw error;
    log(phrase(classLogText.unavailable, { folder, problem: refusal.phrase }));
    return {
      answer: (_request, response) => sendRefusal(response, refusal),
      packsChanged: () => undefined,
      replaceOwnerKey() {
        throw refusal;
      },
      close: () => undefined,
    };
  }
  return new ClassServer(store, new PackFinder(store.givenPacks, options.packs), options);
}

class ClassServer implements Classes {
  readonly live: Live;
  readonly marker: Marker;
  readonly examMarker: ExamMarker;
  private readonly calls: CallHandler;
  private readonly errorLines = new TokenBucket(ERROR_LINES, performance.now());

  constructor(
    readonly store: ClassStore,
    packs: PackFinder,
    private readonly options: ClassServerOptions,
  ) {
    const { newJudge, addresses, quietMs, now = () => performance.now() } = options;
    const onError = (error: unknown): void => this.report(error);
    const live = new Live(store, packs, {
      onWatch: (classroomId) => marker.markClassroom(classroomId),
      onError,
    });
    const judges = new Judges(newJudge);
    const marker = new Marker(
      store,
      packs,
      judges,
      { onMarked: (...marked) => this.announce(...marked), onError },
      quietMs,
    );
    const examPacks = new ExamPacks(store.exams);
    const examMarker = new ExamMarker(store, examPacks, judges, onError);
    this.examMarker = examMarker;
    this.live = live;
    this.marker = marker;
    this.calls = new CallHandler(
      { store, packs, marker, examPacks, examMarker, live, guesses: new GuessGuard(now), addresses },
      onError,
    );
    try {
      // A full disk or a kill may have cut an erasing short.
      store.database.wipe();
    } catch (error) {
      onError(error);
    }
  }

  answer(request: IncomingMessage, response: ServerResponse): void {
    void this.calls.answer(request, response);
  }

  packsChanged(): void {
    try {
      for (const room of this.live.watchedRooms) {
        room.rosterChanged();
        this.marker.markClassroom(room.id);
      }
    } catch (error) {
      this.report(error);
    }
  }

  replaceOwnerKey(): void {
    try {
      this.store.teachers.replaceKey(this.store.teachers.ownerId);
    } catch (error) {
      throw explainFailure(error);
    }
  }

  close(): void {
    this.examMarker.close();
    this.marker.close();
    this.live.close();
    try {
      this.store.database.close();
    } catch (error) {
      this.report(error);
    }
  }

  private announce(learnerId: string, progressId: string, mark: Mark): void {
    const { fingerprint } = mark;
    const state = stateOfLatest(mark);
    const learner = this.store.learners.get(learnerId);
    if (!learner) return;
    const room = this.live.room(learner.classroomId);
    if (fingerprint !== undefined)
      this.live.sendTo(learnerId, { type: 'marked', learnerId, progressId, fingerprint, state });
    room.touch(learnerId, [progressId]);
    const isAssigned = (): boolean =>
      assignmentsFor(this.store, learner).some(({ steps }) => steps.includes(progressId));
    // A pass ends their call for help on that step.
    if (state === 'passed' || isAssigned()) room.learnerChanged(learnerId);
  }

  /** Nothing of a request is ever written here, so no key or secret can be. */
  private report(error: unknown): void {
    if (!this.errorLines.spend(performance.now())) return;
    const { folder, log } = this.options;
    const explained = explainFailure(error);
    if (explained instanceof CallRefusal)
      log(phrase(classLogText.storageFailed, { folder, problem: explained.phrase }));
    else log(phrase(classLogText.ourFault, { details: String((error as Error).stack ?? error) }));
  }
}
