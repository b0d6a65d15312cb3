import { checksum } from '../../platform/files/checksum.ts';
import type { LiveUpdate } from '../../runs/live/protocol.ts';

/** How long a move may take to show, with the computer's answer, and how long the picture must then stay. */
const MOVE_MS = 2000;
const STILL_MS = 1000;

/** Watches a game that never waits for its player, to see whether its picture does. A blinking cursor shows nothing new. */
export class Stillness {
  private readonly shownSinceMove = new Set<string>();
  private movedAt?: number;
  private changedAt = 0;
  private hasChangedLate = false;

  /** `hasStoodStill`: it is a game of turns that this page has taken up. */
  constructor(private hasStoodStill = false) {}

  get changesOnlyAtMoves(): boolean {
    return this.hasStoodStill && !this.hasChangedLate;
  }

  follow({ inputs, clock, screen, caption }: LiveUpdate): void {
    if (this.hasChangedLate) return;
    if (inputs.length > 0 || (this.hasStoodStill && this.movedAt === undefined)) {
      this.movedAt = clock;
      this.shownSinceMove.clear();
    }
    if (this.movedAt === undefined) return;
    const picture = checksum(screen.points.join() + caption);
    if (!this.shownSinceMove.has(picture)) {
      this.shownSinceMove.add(picture);
      this.changedAt = clock;
      this.hasChangedLate = clock - this.movedAt > MOVE_MS;
    }
    this.hasStoodStill ||= clock - this.changedAt >= STILL_MS;
  }
}
