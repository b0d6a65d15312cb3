import { isReply } from '../../../sandbox/recording.ts';
import type { LiveUpdate } from '../../runs/live/protocol.ts';

/** A computer's answer, or a short blink, takes no more turns than these. */
const MOST_TURNS_UNPLAYED = 3;

/** Tells a game of turns, which waits for its player, from one that runs by the clock. */
export class TurnTaking {
  private onTheClock = 0;
  private hasRunOn = false;
  private readsHeldKeys = false;
  private wasAtRest = true;
  private lastPlayedTurn?: number;

  /** `atRest`: how many moves were made before this page took the game up. */
  constructor(private atRest = 0) {}

  /** Most moves were made while the game stood still. Having run on by itself counts as one that was not. */
  get isGameOfTurns(): boolean {
    const onTheClock = this.onTheClock + Number(this.hasRunOn);
    return !this.readsHeldKeys && (onTheClock === 0 || this.atRest > onTheClock);
  }

  /** Takes each update of the run, once. */
  follow({
    inputs,
    turn,
    isAtRest = false,
    readsHeldKeys,
    listensToKeys,
    listensToClicks,
  }: LiveUpdate): void {
    for (const input of inputs) {
      if (this.wasAtRest || isReply(input)) this.atRest++;
      else this.onTheClock++;
    }
    if (inputs.length > 0 || this.wasAtRest || !(listensToKeys || listensToClicks))
      this.lastPlayedTurn = turn;
    this.hasRunOn ||= turn - (this.lastPlayedTurn ?? turn) > MOST_TURNS_UNPLAYED;
    this.readsHeldKeys ||= readsHeldKeys === true;
    this.wasAtRest = isAtRest;
  }
}
