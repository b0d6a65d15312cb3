import { releasesAfter } from '../../../sandbox/held-keys.ts';
import { isReply, type Action, type Player, type Recording } from '../../../sandbox/recording.ts';
import type { RecordedRun } from '../../runs/debug/protocol.ts';
import {
  msBetweenWrites,
  packRecording,
  unpackRecording,
  type PackedRecording,
} from '../../runs/packed-recording.ts';
import type { OfferedGame } from './online.ts';
import type { RoomState, ServerMessage } from './protocol.ts';
import { VIEW_LINES, viewFor, writeView, type WholeRun } from './view.ts';
import { Keeper } from '../../platform/storage/keeper.ts';
import { freshRecording, Runner } from '../../workbench/stage/runner.ts';
import type { RelayConnection } from './relay-connection.ts';
import { Participant, playerOf, playersInOrder } from './participant.ts';
import type { Place } from './place.ts';

/** All that a reloaded host needs to go on: the recording, and the moves that are not in it yet. */
interface SavedGame {
  readonly code?: string;
  readonly game: number;
  readonly recording: Recording | PackedRecording;
  readonly turn: number;
  readonly pending: readonly Action[];
  readonly lastMove: number;
}

const VIEW_GAP_MS = 40;
const SAVE_GAP_MS = 1000;
/** Confirming each of the guest's keys, beside the views, would look like a flood to the relay. */
const CONFIRM_GAP_MS = 100;

/** The host's place. The program runs here, and each person is sent only what is theirs to see. */
export class HostParticipant extends Participant {
  readonly game = new Runner();
  private readonly own: Player = playerOf('host', this.room);
  private readonly guest: Player = playerOf('guest', this.room);
  private saved?: SavedGame;
  private savedAt = 0;
  private sent?: string;
  private sentAt = 0;
  private timer?: ReturnType<typeof setTimeout>;
  private confirming?: ReturnType<typeof setTimeout>;
  private readonly saveNow = (): void => this.save();

  constructor(
    room: RoomState,
    private readonly link: RelayConnection,
    private readonly place: Place,
    readonly offered: OfferedGame,
  ) {
    super(room);
    this.game.subscribe(() => this.followGame());
    this.game.prepare();
    addEventListener('pagehide', this.saveNow);
  }

  /** Until then, nothing that holds the guest's secrets is shown. */
  get isOver(): boolean {
    return this.view.ending !== undefined;
  }

  /** The game, for the debugger, once it is over. */
  get recordedRun(): RecordedRun | undefined {
    const { run, latest } = this.game;
    return run && this.isOver
      ? { source: this.offered.source, recording: run.recording, turn: latest.turn }
      : undefined;
  }

  override act(action: Action): void {
    if (isReply(action) && !this.view.question) return;
    this.game.act({ ...action, player: this.own });
    this.saveAfter(action);
  }

  update(room: RoomState, isNewConnection: boolean): void {
    this.room = room;
    if (isNewConnection || room.players[1]?.presence !== 'here') this.letGoOfGuestKeys();
    if (!this.saved && room.players[1]?.presence !== 'none') this.begin();
    // Someone may have just arrived, or missed a view.
    this.sent = undefined;
    this.sendViews();
  }

  receive(message: ServerMessage): void {
    if (message.type !== 'move' || message.game !== this.room.game || !this.saved) return;
    const { action, number, turn } = message;
    if (number > this.saved.lastMove) {
      const isStale = isReply(action) && turn !== this.answerableTurn;
      if (!isStale) this.game.act({ ...action, player: this.guest });
      this.saved = { ...this.saved, lastMove: number };
      this.saveAfter(action);
    }
    this.confirming ??= setTimeout(() => this.confirm(), CONFIRM_GAP_MS);
  }

  override clearKept(): void {
    this.game.clearKept();
  }

  leave(): void {
    removeEventListener('pagehide', this.saveNow);
    this.saved = undefined;
    this.place.remember('game', undefined);
    const last = this.original;
    this.game.stop();
    this.showLastView(last);
    clearTimeout(this.timer);
    clearTimeout(this.confirming);
  }

  /** While a reloaded game is still catching up, that is the turn at which it was saved. */
  private get answerableTurn(): number | undefined {
    const { latest } = this.game;
    if (this.game.isAwaited) return this.saved?.turn;
    return latest.question && (latest.question.player ?? 1) === this.guest ? latest.turn : undefined;
  }

  /** While either link is down, a release would not arrive. */
  private letGoOfGuestKeys(): void {
    const { run, pending } = this.game;
    for (const release of releasesAfter([...(run?.recording.inputs ?? []), ...pending]))
      if (release.player === this.guest) this.game.act(release);
  }

  private begin(): void {
    const { source } = this.offered;
    const keeper = Keeper.ofText(source.text);
    const { code, game } = this.room;
    const earlier = this.place.recall<SavedGame>('game');
    const fresh = {
      code,
      game,
      recording: {
        ...freshRecording(keeper),
        players: 2 as const,
        names: playersInOrder(this.room).map(({ nickname = '' }) => nickname),
      },
      turn: 0,
      pending: [],
      lastMove: 0,
    };
    const saved = earlier && earlier.code === code && earlier.game === game ? earlier : fresh;
    this.saved = saved;
    this.status = 'starting';
    this.starts = 1;
    this.takesKeys = true;
    this.game.start(source, { recording: unpackRecording(saved.recording), turn: saved.turn, keeper });
    for (const action of [...saved.pending, ...releasesAfter(saved.pending)]) this.game.act(action);
    this.save();
  }

  private get whole(): WholeRun {
    const { latest, run, isRunning } = this.game;
    const lines = run?.log.since(Math.max(0, run.log.total - VIEW_LINES)).map(({ text }) => text) ?? [];
    const hasFailed =
      this.game.status === 'failed' || latest.problems.some(({ severity }) => severity === 'error');
    const ending = hasFailed ? 'error' : 'finished';
    return {
      ...latest,
      lines,
      question: isRunning ? latest.question : undefined,
      ending: isRunning ? undefined : ending,
      wordsFrom: this.offered.origin,
    };
  }

  private followGame(): void {
    if (this.game.status === 'idle' || this.game.isAwaited) return;
    // Whatever the guest can see must be saved first: an answer names the turn that it saw.
    const { inputs, question } = this.game.latest;
    if (question || this.isSaveDue(inputs.length > 0 ? 0 : SAVE_GAP_MS)) this.save();
    this.keeper = this.game.keeper;
    this.kept = this.game.isRunning ? [] : this.game.kept;
    this.showView(viewFor(this.own, this.whole));
    this.sendViews();
  }

  private confirm(): void {
    this.confirming = undefined;
    if (this.saved) this.link.send({ type: 'took', game: this.saved.game, number: this.saved.lastMove });
  }

  /** A long game is not written out at each key. It is when the page is left. */
  private isSaveDue(gap = 0): boolean {
    const inputCount = this.game.run?.inputCount ?? 0;
    return performance.now() - this.savedAt >= Math.max(gap, msBetweenWrites(inputCount));
  }

  private saveAfter(action: Action): void {
    if (isReply(action) || this.isSaveDue()) this.save();
  }

  private save(): void {
    if (!this.saved) return;
    const { run, latest, pending } = this.game;
    const progress =
      run && !this.game.isAwaited ? { recording: packRecording(run.recording), turn: latest.turn } : {};
    this.saved = { ...this.saved, ...progress, pending };
    this.savedAt = performance.now();
    this.place.remember('game', this.saved);
  }

  /** Only the latest view matters, so a fast game or a slow link sends fewer. */
  private sendViews(): void {
    clearTimeout(this.timer);
    if (!this.saved || this.game.isAwaited) return;
    const wait = this.link.isBehind ? VIEW_GAP_MS : this.sentAt + VIEW_GAP_MS - performance.now();
    if (wait > 0) {
      this.timer = setTimeout(() => this.sendViews(), wait);
      return;
    }
    const { whole } = this;
    const guest = writeView(viewFor(this.guest, whole));
    const watchers = this.room.watchers > 0 ? writeView(viewFor(0, whole)) : undefined;
    const both = guest + (watchers ?? '');
    if (both === this.sent) return;
    [this.sent, this.sentAt] = [both, performance.now()];
    this.link.send({ type: 'views', guest, watchers });
  }
}
