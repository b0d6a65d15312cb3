/**
 * All that code inside QuickJS can ask of the outside. Only numbers, texts and booleans cross, and the
 * program never holds this object: the library keeps it in a closure.
 */
export interface Host {
  print(line: string): void;
  caption(text: string, player: number): void;
  /** Takes a `CardRow` as JSON. */
  showRow(row: string): void;
  /** With no title, all rows. */
  removeRows(title: string | false): void;
  tone(hertz: number, ms: number): void;
  melody(text: string, ms: number): void;
  listen(keys: boolean, clicks: boolean): void;
  /**
   * A wait that `blocks` is over when the call returns. Any other is only noted: the guest then leaves the engine,
   * and gets the result when it is resumed. False when the run has ended meanwhile.
   */
  pause(ms: number, blocks: boolean): boolean;
  /** False when the run has ended. */
  breakpoint(): boolean;
  /** The same. Takes a `LoopState` as JSON. */
  examineLoop(loop: number, state: string): boolean;
  /** Takes the choices as JSON. Gives the chosen index, or -1 when the run has ended. */
  choose(question: string, choices: string, player: number, blocks: boolean): number;
  /** Gives the typed line, or -1 when the run has ended. */
  readLine(question: string, player: number, blocks: boolean): string | number;
  /** Player 0 is anyone. */
  isHeld(key: string, player: number): boolean;
  /** False when that would be more than a program may keep. */
  keep(name: string, json: string): boolean;
  /** The value as JSON, or false when there is none. */
  recall(name: string): string | false;
  /** False when there are too many. */
  setTimer(id: number, ms: number, repeats: boolean): boolean;
  clearTimer(id: number): void;
  /** Milliseconds on the run's clock, or -1 when the run has ended. */
  now(): number;
  /** Each takes a `FaultCause` as JSON. `warn` is false once no more warnings are wanted. */
  warn(cause: string, stack: string): boolean;
  fail(cause: string, stack: string): void;
}

export let host: Host;

export function connect(given: Host): void {
  host = given;
}

/** Leaves a run that has ended. A thrown error could be caught; the interrupt that ends this loop cannot. */
export function halt(): never {
  for (;;);
}
