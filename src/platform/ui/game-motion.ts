const STILL_AFTER_MS = 1000;

let lastFrameAt = -Infinity;

/** For a running game that has the keys. */
export function noteGameFrame(): void {
  lastFrameAt = performance.now();
}

/** A game goes on in its Worker while the page is held up, so work that can wait should. */
export function isGameMoving(): boolean {
  return performance.now() - lastFrameAt < STILL_AFTER_MS;
}
