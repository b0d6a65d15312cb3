import type { Driver } from './driver.ts';
import type { Engine } from './engine.ts';
import { Machine } from './machine.ts';
import type { Program } from './program.ts';

const PROGRAM: Program = {
  scripts: [{ name: 'trial', code: 'let kept = ["before"]; AscultaTaste(() => {});' }],
  ownNames: [],
  loopCount: 0,
};
const IDLE: Driver = { wait: () => 'later', answer: () => 'end' };

/** Tries `MemoryCopier` on a fresh engine. What it assumes holds for every engine of a build, or for none. */
export function passesRewindTrial(engine: Engine): boolean {
  if (!engine.copier?.isStackBlank()) return false;
  const machine = new Machine(engine, PROGRAM, IDLE, { seed: 1 });
  machine.start();
  const snapshot = machine.snapshot();
  machine.evaluate('kept.push(Vector(100)); kept = ["after"]');
  if (!snapshot || !machine.rewind(snapshot) || machine.evaluate('kept.join()') !== 'before') return false;
  machine.dispose();
  return !engine.spoiled;
}
