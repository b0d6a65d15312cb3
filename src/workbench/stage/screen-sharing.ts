import { hasSeats } from '../../../sandbox/cards.ts';
import type { Player } from '../../../sandbox/recording.ts';
import type { LiveUpdate } from '../../runs/live/protocol.ts';

/** Longer than the slowest double click that Windows can be set to. */
const LOCK_MS = 1000;

/**
 * Follows who has the screen at a card table. A question with one choice, for another player than the last one asked,
 * is a _hand-over_. At first it takes no answer, since the player who is leaving may still be pressing.
 */
export class ScreenSharing {
  isHandOver = false;
  isLocked = false;
  private asked?: Player;
  private seen = '';
  private starts = 0;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly onUnlock: () => void) {}

  /** The player who was asked last. */
  get holder(): Player {
    return this.asked ?? 1;
  }

  follow({ question, turn, cards, reader }: LiveUpdate, starts: number): void {
    if (starts !== this.starts) [this.asked, this.seen, this.starts] = [undefined, '', starts];
    const moment = `${turn} ${!!question}`;
    if (moment === this.seen) return;
    this.seen = moment;
    const isForAnother = !!question?.player && question.player !== this.asked;
    this.isHandOver =
      isForAnother && question.choices.length === 1 && reader === undefined && hasSeats(cards);
    if (question?.player) this.asked = question.player;
    this.isLocked = this.isHandOver;
    this.prolong();
  }

  /** A press on a locked question starts the wait again. */
  prolong(): void {
    clearTimeout(this.timer);
    if (!this.isLocked) return;
    this.timer = setTimeout(() => {
      this.isLocked = false;
      this.onUnlock();
    }, LOCK_MS);
  }
}
