import { isReply } from '../../../sandbox/recording.ts';
import type { LiveUpdate } from '../../runs/live/protocol.ts';
import { Stillness } from './stillness.ts';

/** Past either, a game has run on by itself: so many turns while it takes moves, or so long in any case. */
const UNPLAYED = { turns: 3, ms: 5000 };

/** Tells a game of turns, which waits for its player, from one that runs by the clock. */
export class TurnTaking {
  private onTheClock = 0;
  private hasRunOn = false;
  private pollsKeys = false;
  private wasAtRest = true;
  private lastPlayed = { turn: 0, clock: 0 };
  private readonly stillness: Stillness;

  /** `atRest`: how many moves were made before this page took the game up. */
  constructor(private atRest = 0) {
    this.stillness = new Stillness(atRest > 0);
  }

  /** Most moves were made while it waited, where having run on by itself counts as one that was not. Or it only redraws itself. */
  get isGameOfTurns(): boolean {
    const onTheClock = this.onTheClock + Number(this.hasRunOn);
    const waits = onTheClock === 0 || this.atRest > onTheClock;
    return !this.pollsKeys && (waits || this.stillness.changesOnlyAtMoves);
  }

  /** Takes each update of the run, once. */
  follow(update: LiveUpdate): void {
    const { turn, clock, listensToKeys, listensToClicks } = update;
    const inputs = update.inputs.filter(({ kind }) => kind !== 'release');
    for (const input of inputs) {
      if (this.wasAtRest || isReply(input)) this.atRest++;
      else this.onTheClock++;
    }
    if (inputs.length > 0 || this.wasAtRest) this.lastPlayed = { turn, clock };
    if (!listensToKeys && !listensToClicks) this.lastPlayed.turn = turn;
    this.hasRunOn ||=
      turn - this.lastPlayed.turn > UNPLAYED.turns || clock - this.lastPlayed.clock > UNPLAYED.ms;
    this.pollsKeys ||= update.pollsKeys === true;
    this.wasAtRest = update.isAtRest === true;
    if (!this.pollsKeys) this.stillness.follow({ ...update, inputs });
  }
}
