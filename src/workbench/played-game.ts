import type { Source } from '../language/source.ts';
import type { RecordedRun } from '../runs/debug/protocol.ts';
import type { LiveRun } from '../runs/live/live-run.ts';

/** The last run that had input, kept so that the same input can be tried on changed code. */
export class PlayedGame {
  private game?: LiveRun | RecordedRun;

  /** The text that it was played on. */
  get text(): string | undefined {
    return this.game?.source.text;
  }

  wasOn({ text, map }: Source): boolean {
    return this.text === text && this.game?.source.map === map;
  }

  /** Call it at each update. A run that nobody has played yet leaves the earlier game in place. */
  follow(run: LiveRun | undefined): void {
    if (run?.hasInput) this.game = run;
  }

  /** For a run that was not played here, such as a failed check's. */
  keep(run: RecordedRun): void {
    const lastInput = run.recording.inputs.at(-1);
    if (lastInput && run.source !== this.game?.source) this.game = { until: lastInput.at, ...run };
  }

  /** The same seed, map and input. Other code takes other turns, so it is the clock that ends the replay. */
  replayOn(text: string): RecordedRun | undefined {
    const { game } = this;
    if (!game) return undefined;
    const until = 'latest' in game ? game.latest.clock : game.until;
    return { source: { ...game.source, text }, recording: game.recording, until };
  }
}
