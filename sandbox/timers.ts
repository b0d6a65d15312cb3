import { LIMITS } from './limits.ts';

export interface Timer {
  readonly id: number;
  due: number;
  readonly period?: number;
}

/** Delays are whole and at least 1 ms, so that every wait moves the clock on. */
export function wholeDelay(ms: number): number {
  return Math.min(LIMITS.clockMs, Math.max(1, Math.round(ms) || 0));
}

export class Timers {
  private readonly byId = new Map<number, Timer>();

  set(id: number, now: number, ms: number, repeats: boolean): boolean {
    if (this.byId.size >= LIMITS.timers) return false;
    const delay = wholeDelay(ms);
    this.byId.set(id, { id, due: now + delay, period: repeats ? delay : undefined });
    return true;
  }

  copy(): Timers {
    const copy = new Timers();
    for (const [id, timer] of this.byId) copy.byId.set(id, { ...timer });
    return copy;
  }

  clear(id: number): void {
    this.byId.delete(id);
  }

  /** The timer due first; of several due together, the oldest. */
  get next(): Timer | undefined {
    let first: Timer | undefined;
    for (const timer of this.byId.values()) if (!first || timer.due < first.due) first = timer;
    return first;
  }

  /** Call when a timer's handler has returned. An interval that fell behind skips the beats that it missed. */
  fired(id: number, now: number): void {
    const timer = this.byId.get(id);
    if (timer?.period === undefined) this.clear(id);
    else timer.due = Math.max(timer.due + timer.period, now + 1);
  }
}
