import type { Source } from '../../language/source.ts';
import { Keeper } from '../../platform/storage/keeper.ts';
import type { LiveUpdate } from '../../runs/live/protocol.ts';
import { Runner } from '../../workbench/stage/runner.ts';
import { SavedGame } from './saved-game.ts';
import { TurnTaking } from './turn-taking.ts';

/** A program that is played at this computer. A game of turns goes on from where this tab left it. */
export class SoloGame {
  readonly runner = new Runner();
  private readonly saved: SavedGame;
  private turns: TurnTaking;
  private followed?: LiveUpdate;

  constructor(
    private readonly source: Source,
    private readonly keeper = Keeper.ofText(source.text),
  ) {
    this.saved = new SavedGame(source);
    const moment = this.saved.read();
    this.turns = new TurnTaking(moment?.recording.inputs.length);
    this.runner.subscribe(() => this.follow());
    this.runner.start(source, { ...moment, keeper });
  }

  restart(): void {
    this.saved.forget();
    this.turns = new TurnTaking();
    this.runner.start(this.source, { keeper: this.keeper });
  }

  close(): void {
    this.runner.clear();
  }

  private follow(): void {
    const { run, status, latest } = this.runner;
    if (status === 'finished' || status === 'stopped') return this.saved.forget();
    if (!run || status !== 'running' || latest === this.followed) return;
    this.followed = latest;
    const wasOfTurns = this.turns.isGameOfTurns;
    this.turns.follow(latest);
    const isNewMoment =
      latest.inputs.length > 0 || latest.question || (run.hasInput && (latest.isAtRest || !wasOfTurns));
    if (!this.turns.isGameOfTurns) {
      if (wasOfTurns) this.saved.forget();
    } else if (isNewMoment) {
      this.saved.write({ recording: run.recording, turn: latest.turn });
    }
  }
}
