import type { Observation } from '../../../packs/judging/observer.ts';

/** A shorter check is quick anyway, and must not take the place of a long one. */
const LEAST_GAMES = 500;
const MOST_BYTES = 16_000_000;
/** About what an observation's objects take, apart from their content. */
const BYTES_OF_OBSERVATION = 400;

function bytesOf({ screen, caption, lines }: Observation): number {
  return lines.reduce(
    (sum, line) => sum + 2 * line.length,
    BYTES_OF_OBSERVATION + screen.points.length + 2 * caption.length,
  );
}

/** What a solution showed in a check's first games. Playing it is half the work, and a step is judged again and again. */
export class ObservationCache {
  private static lastLong?: { readonly key: string; readonly known: ObservationCache };
  private readonly games: (readonly Observation[])[] = [];

  private constructor(private bytesLeft: number) {}

  /** `facts` holds all that the observations depend on. */
  static of(facts: unknown, gameCount: number): ObservationCache {
    if (gameCount < LEAST_GAMES) return new ObservationCache(0);
    const key = JSON.stringify(facts);
    if (this.lastLong?.key !== key) this.lastLong = { key, known: new ObservationCache(MOST_BYTES) };
    return this.lastLong.known;
  }

  async inGame(index: number, play: () => Promise<readonly Observation[]>): Promise<readonly Observation[]> {
    const known = this.games[index];
    if (known) return known;
    const observations = await play();
    // An error may be the computer's doing, and need not come again.
    if (index === this.games.length && this.bytesLeft > 0 && !observations.at(-1)?.error)
      this.keep(observations);
    return observations;
  }

  private keep(observations: readonly Observation[]): void {
    const before = this.games.at(-1);
    for (const [moves, observation] of observations.entries())
      if (observation !== before?.[moves]) this.bytesLeft -= bytesOf(observation);
    if (this.bytesLeft > 0) this.games.push(observations);
  }
}
