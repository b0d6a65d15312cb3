import { Signal } from './signal.ts';

/** While it is true, the page makes no sound at all. */
export const isHushed = new Signal(false);

let context: AudioContext | undefined;

/** A browser lets audio start only from a click or a key, so call this while one is being handled. */
export function wakeAudio(): AudioContext {
  context ??= new AudioContext();
  // A computer with no sound card refuses, and its games are silent.
  if (context.state !== 'running') context.resume().catch(() => undefined);
  return context;
}
