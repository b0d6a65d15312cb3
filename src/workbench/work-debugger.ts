import type { Recording } from '../../sandbox/recording.ts';
import type { Source } from '../language/source.ts';
import { attempt } from '../platform/ui/dialog.ts';
import type { Command, RecordedRun } from '../runs/debug/protocol.ts';
import type { DebugHost, Debugging } from './debugger/debugging.ts';
import type { Editor } from './editor/editor.ts';
import { PlayedGame } from './played-game.ts';
import { freshRecording } from './stage/runner.ts';
import type { WorkSession } from './work-session.ts';

/** How much of a program that has not been run is there to step through. */
const UNPLAYED_MS = 5000;

/** Opens and leaves the debugger for one work, and keeps what outlasts it: the breakpoints and the last game. */
export class WorkDebugger implements DebugHost {
  private readonly playedGame = new PlayedGame();
  private breakpointLines: readonly number[] = [];
  private openDebugging?: Debugging;

  constructor(
    private readonly session: WorkSession,
    private readonly closing: AbortSignal,
    private readonly onChange: () => void,
  ) {}

  get editor(): Editor | undefined {
    return this.session.editor;
  }

  get breakpoints(): readonly number[] {
    return this.breakpointLines;
  }

  /** While it is open. */
  get debugging(): Debugging | undefined {
    return this.openDebugging;
  }

  /** Whether the code has changed since the last game, and no new game is under way. */
  get canReplayGame(): boolean {
    const { playedGame } = this;
    const { textToRun } = this.session;
    if (textToRun === undefined || playedGame.text === undefined) return false;
    return playedGame.text !== textToRun && !(this.session.runner.isRunning && this.session.isRunCurrent);
  }

  setBreakpoints(lines: readonly number[]): void {
    this.breakpointLines = lines;
    if (this.session.isRunCurrent) this.session.runner.run?.breakAt(lines);
  }

  /**
   * Opens the run on the screen: at its error, or where it stands. With no such run, it opens the last game that was
   * replayed on this code, or else a new run at its start.
   */
  open(): Promise<void> {
    const { source, isRunCurrent } = this.session;
    const { run, latest } = this.session.runner;
    if (!run || !isRunCurrent) {
      if (this.playedGame.wasOn(source)) return this.replayGame();
      return this.openRun(
        { source, recording: freshRecording(this.session.keeper), until: UNPLAYED_MS },
        { go: 'to', step: 0 },
      );
    }
    const recordedRun = { source: run.source, recording: run.recording, turn: latest.turn };
    if (latest.atBreakpoint) return this.openRun(recordedRun, { go: 'breakpoint', lines: this.breakpoints });
    const hasProblem =
      latest.state === 'busy' || latest.problems.some(({ severity }) => severity === 'error');
    return this.openRun(
      recordedRun,
      hasProblem || latest.turn === 0 ? { go: 'trouble' } : { go: 'to', step: Number.MAX_SAFE_INTEGER },
    );
  }

  /** Opens the debugger where the last game's input leaves the code as it is now. */
  async replayGame(): Promise<void> {
    const text = this.session.textToRun;
    const replay = text === undefined ? undefined : this.playedGame.replayOn(text);
    if (!replay) return;
    this.session.runner.clear();
    await this.openRun(replay, { go: 'to', step: Number.MAX_SAFE_INTEGER });
  }

  openRun(recordedRun: RecordedRun, command: Command): Promise<void> {
    return attempt(async () => {
      this.session.runner.stop();
      const { Debugging } = await import('./debugger/open-debugger.ts');
      if (this.closing.aborted) return;
      this.leave();
      if (recordedRun.source.text === this.session.textToRun) this.playedGame.keep(recordedRun);
      this.openDebugging = new Debugging(this, recordedRun);
      this.openDebugging.send(() => command);
      this.session.revealEditor();
      this.onChange();
    });
  }

  leave(): void {
    if (!this.debugging) return;
    this.debugging.close();
    this.openDebugging = undefined;
    this.editor?.showStep(undefined);
    this.onChange();
  }

  /** A run that goes on from where it stopped still stores. One that was rewound could put a lower record over a higher. */
  playOn(source: Source, recording: Recording, turn: number): void {
    const { run, latest, keeper } = this.session.runner;
    // From a turn's first step, the debugger goes on with the wait before it.
    const goesOn = run?.source === source && turn >= latest.turn - 1;
    const breaks = { lines: this.breakpoints, fromTurn: turn + 1 };
    this.session.leaveObjectBench();
    this.session.runner.start(source, { recording, turn, breaks, keeper: goesOn ? keeper : undefined });
  }

  /** Call it at each update of the run. */
  followRun(): void {
    const { status, latest } = this.session.runner;
    if (status === 'starting') this.leave();
    this.playedGame.follow(this.session.runner.run);
    if (status === 'finished' && latest.atBreakpoint && this.session.isRunCurrent) void this.open();
  }
}
