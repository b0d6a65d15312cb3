import { isGameMoving } from '../../platform/ui/game-motion.ts';

const INPUT_EVENTS = ['keydown', 'input', 'compositionupdate', 'pointerdown', 'pointermove', 'wheel'];
const LOOK_EVERY_MS = 100;

/** Knows when the user last did anything on the page. */
export class InputWatch {
  private lastInput = performance.now();
  private isPressing = false;

  /** `isWaiting`: whether the user is waiting for the page, which is no pause either. Nor is watching a game. */
  constructor(
    private readonly signal: AbortSignal,
    private readonly isWaiting = (): boolean => false,
  ) {
    const options = { signal, capture: true, passive: true };
    for (const name of [...INPUT_EVENTS, 'pointerup', 'pointercancel'])
      addEventListener(name, (event) => this.note(event), options);
  }

  /** In milliseconds. A held mouse button or finger is not stillness. */
  get stillFor(): number {
    return this.isPressing ? 0 : performance.now() - this.lastInput;
  }

  /** Always waits a little first, so that input which queued up behind a long task is counted. Rejects once aborted. */
  async until(isTime: () => boolean): Promise<void> {
    do {
      await new Promise((resolve) => setTimeout(resolve, LOOK_EVERY_MS));
      this.signal.throwIfAborted();
      if (this.isWaiting() || isGameMoving()) this.lastInput = performance.now();
    } while (!isTime());
  }

  private note(event: Event): void {
    this.lastInput = performance.now();
    this.isPressing = event instanceof PointerEvent && event.buttons !== 0;
  }
}
