import type { Phrase } from '../platform/i18n/message.ts';

/** A broken solution that the checks let through, although a player could tell it apart. */
export interface Hole {
  /** The change that broke it. */
  readonly line: number;
  readonly before: string;
  readonly after: string;
  readonly keys: string;
  readonly what: Phrase;
  readonly expected?: readonly string[];
  readonly actual?: readonly string[];
  /** As it is written in `step.yaml`. Added to the step, it closes the hole. Some need a check by hand. */
  readonly check?: object;
}
