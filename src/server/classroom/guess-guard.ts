import { CallRefusal } from '../../features/classroom/api/call-refusal.ts';
import { phrase } from '../../platform/i18n/message.ts';
import { apiRefusalText } from './words/refusals.ts';

interface Rule {
  readonly freeMisses: number;
  /** After the free ones, the wait doubles with each miss, up to this. */
  readonly longestWaitMs: number;
}

/** A whole class may share one address, and each of them may mistype. */
const CODE: Rule = { freeMisses: 100, longestWaitMs: 10_000 };
const SECRET_AT_ADDRESS: Rule = { freeMisses: 5, longestWaitMs: 5 * 60_000 };
const SECRET_ANYWHERE: Rule = { freeMisses: 50, longestWaitMs: 5 * 60_000 };
const FORGET_MS = 60 * 60_000;
const MOST_REMEMBERED = 50_000;

/**
 * Slows the guessing of codes and secrets, and never stops a class. Wrong secrets hold up that one name, until the
 * teacher resets it. Wrong codes do not hold up a class that is in use.
 */
export class GuessGuard {
  private readonly misses = new Map<string, { count: number; at: number }>();
  /** An address and a code that was right there. */
  private readonly rightCodes = new Set<string>();

  constructor(private readonly now: () => number) {}

  /** Throws when the address must wait, whether or not the code is right. */
  tryCode(address: string, code: string, isRight: boolean, isInUse: boolean): void {
    const pair = `${address} ${code}`;
    if (isRight && (isInUse || this.rightCodes.has(pair))) return;
    this.attempt([[`code ${address}`, CODE]], isRight);
    if (isRight && this.rightCodes.size < MOST_REMEMBERED) this.rightCodes.add(pair);
  }

  /** The counts belong to one secret, so a new secret starts afresh. */
  trySecret(address: string, learner: { id: string; secret: string }, isRight: boolean): void {
    const target = `secret ${learner.id} ${learner.secret}`;
    const here = `${target} ${address}`;
    this.attempt(
      [
        [here, SECRET_AT_ADDRESS],
        [target, SECRET_ANYWHERE],
      ],
      isRight,
    );
    if (isRight) this.misses.delete(here);
  }

  private attempt(counters: readonly (readonly [key: string, rule: Rule])[], isRight: boolean): void {
    const waitMs = Math.max(...counters.map(([key, rule]) => this.waitOf(key, rule)));
    if (waitMs > 0)
      throw new CallRefusal(
        'slow-down',
        phrase(apiRefusalText.tooManyGuesses, { seconds: Math.ceil(waitMs / 1000) }),
      );
    if (!isRight) for (const [key] of counters) this.countMiss(key);
  }

  private waitOf(key: string, { freeMisses, longestWaitMs }: Rule): number {
    const misses = this.misses.get(key);
    if (misses && this.now() - misses.at > FORGET_MS) this.misses.delete(key);
    if (!misses || misses.count < freeMisses) return 0;
    return misses.at + Math.min(longestWaitMs, 1000 * 2 ** (misses.count - freeMisses + 1)) - this.now();
  }

  private countMiss(key: string): void {
    const count = (this.misses.get(key)?.count ?? 0) + 1;
    this.misses.delete(key);
    this.misses.set(key, { count, at: this.now() });
    const [oldest = ''] = this.misses.keys();
    if (this.misses.size > MOST_REMEMBERED) this.misses.delete(oldest);
  }
}
