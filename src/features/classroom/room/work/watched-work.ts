import { Newest } from '../../../../platform/newest.ts';
import { Observable } from '../../../../platform/ui/signal.ts';
import type { Comment, LearnerWork, RoomCell } from '../../api/model.ts';
import { callAsTeacher } from '../../teacher/sign-in.ts';
import type { LiveRoom } from '../live-room.ts';
import { cellOfWork, latestVerdictOf, type Seat } from '../model/room-state.ts';
import { unpackRecording } from '../../../../runs/packed-recording.ts';
import { hasChangedSinceRun, hasSameAnswer, isNewer } from '../model/work-news.ts';
import { hasEditor, type WorkCopy } from './work-copy.ts';

/** While a learner types, their work is fetched no more often than this. */
const REST_MS = 1500;

/** One learner's work while their teacher looks at it. Comments follow at once, and newer work waits to be asked for. */
export class WatchedWork extends Observable {
  newer?: LearnerWork;
  comments: readonly Comment[];
  /** The server's marking of `shown`. */
  cell?: RoomCell;
  /** The editor holds the text of the last run, which is not the latest. */
  showsOlderText = false;

  private newerCell?: RoomCell;
  private heard: readonly unknown[];
  private readonly fetches = new Newest();
  private isResting = false;
  private isClosed = false;
  private readonly stopListening: () => void;

  constructor(
    readonly room: LiveRoom,
    /** As they were when the page opened. */
    private readonly firstSeat: Seat,
    readonly workId: string,
    public shown: LearnerWork,
    readonly copy: WorkCopy,
  ) {
    super();
    this.comments = shown.comments;
    this.cell = cellOfWork(firstSeat, workId);
    this.heard = this.signsOf(firstSeat);
    this.stopListening = room.subscribe(() => this.follow());
    this.follow();
  }

  get seat(): Seat {
    return this.room.state.seats.get(this.firstSeat.id) ?? this.firstSeat;
  }

  get hasChangedSinceRun(): boolean {
    return hasEditor(this.copy) && hasChangedSinceRun(this.shown);
  }

  /** The last run where there is one of the learner's own code, and otherwise the answer. */
  present(): Promise<void> {
    return this.shown.run && hasEditor(this.copy) ? this.showRun() : this.showLatest();
  }

  showLatest(): Promise<void> {
    return this.showText(undefined);
  }

  /** Opens the debugger at the run's error, or else at its end, from where it can be rewound. */
  async showRun(): Promise<void> {
    const { run } = this.shown;
    if (!run) return;
    const { session } = this.copy;
    await this.showText(this.hasChangedSinceRun ? run.text : undefined);
    const { text, turn } = run;
    const recording = unpackRecording(run.recording);
    await session.debugger.openRun(
      { source: { ...session.source, text }, recording, turn },
      { go: 'trouble' },
    );
    const { debugging } = session;
    debugging?.send(() => ({
      go: 'to',
      step: debugging.timeline?.error ? debugging.step : Number.MAX_SAFE_INTEGER,
    }));
  }

  showNewer(): Promise<void> {
    const { newer, shown } = this;
    if (!newer) return Promise.resolve();
    this.shown = newer;
    this.newer = undefined;
    this.cell = this.newerCell;
    return newer.run?.at === shown.run?.at ? this.showLatest() : this.present();
  }

  /** Never fails: the room says so when the server is away, and this is tried again when it is back. */
  async refresh(): Promise<void> {
    const { seat, workId } = this;
    const signal = this.fetches.begin();
    const fetched = await callAsTeacher('learnerWork', { learnerId: seat.id, workId }).catch(() => undefined);
    if (!fetched || signal.aborted) return;
    this.heard = this.signsOf(seat);
    this.take(fetched, cellOfWork(seat, workId));
  }

  close(): void {
    this.fetches.cancel();
    this.isClosed = true;
    this.stopListening();
  }

  private async showText(older: string | undefined): Promise<void> {
    const { session, lesson } = this.copy;
    const { work, project } = this.shown;
    const latest = work?.content ?? session.start ?? session.content;
    this.showsOlderText = older !== undefined;
    if (lesson && project) lesson.follow(lesson.progress, project);
    const replaced = session.replace({ ...latest, source: older ?? latest.source }, 'restore');
    this.showVerdict();
    await replaced;
  }

  /** The lesson gets the verdict only while that is about the very text in the editor. */
  private showVerdict(): void {
    const { lesson } = this.copy;
    const verdict = this.showsOlderText || this.cell?.isStale ? undefined : latestVerdictOf(this.cell);
    if (lesson) lesson.checked = verdict && { attempt: lesson.attempt, verdict };
    this.notify();
  }

  /** All that changes when there may be something new to fetch. */
  private signsOf(seat: Seat): unknown[] {
    return [seat.changedAt, seat.viewRevision, cellOfWork(seat, this.workId)];
  }

  private follow(): void {
    if (this.isClosed || this.isResting || !this.room.isLive) return;
    if (this.signsOf(this.seat).every((sign, index) => sign === this.heard[index])) return;
    this.isResting = true;
    const goOn = (): void => {
      this.isResting = false;
      this.follow();
    };
    void this.refresh().then(() => setTimeout(goOn, REST_MS));
  }

  private take(fetched: LearnerWork, cell: RoomCell | undefined): void {
    this.comments = fetched.comments;
    this.newer = isNewer(fetched, this.shown) ? fetched : undefined;
    this.newerCell = cell;
    if (hasSameAnswer(fetched, this.shown)) this.cell = cell;
    this.showVerdict();
  }
}
