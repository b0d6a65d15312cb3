import { MOVE_MS, watchable } from '../../sandbox/key-script.ts';
import type { Machine } from '../../sandbox/machine.ts';
import { playersIn } from '../../sandbox/recording.ts';
import { sameScreen, type Screen } from '../../sandbox/screen.ts';
import { ScriptedDriver } from '../../sandbox/scripted-driver.ts';
import type { Sandbox } from '../../sandbox/sandbox.ts';
import { compile } from '../language/compile.ts';
import type { Source } from '../language/source.ts';

export interface Frame {
  readonly at: number;
  readonly screen: Screen;
  readonly caption: string;
}

const DEFAULT_DURATION_MS = 6000;
const MOST_FRAMES = 150;

/** What a program shows over time, for the moving picture of a step's goal. */
export async function recordFrames(
  sandbox: Sandbox,
  { source, keys }: { source: Source; keys: string },
): Promise<Frame[]> {
  const { compiled } = compile(source);
  if (!compiled) return [];
  const { inputs, duration } = watchable(keys);
  const script = new ScriptedDriver(inputs, duration > 0 ? duration + MOVE_MS : DEFAULT_DURATION_MS);
  const frames: Frame[] = [];
  const capture = ({ clock: at, screen, caption }: Machine): void => {
    const last = frames.at(-1);
    if (last?.caption !== caption || !sameScreen(last.screen, screen)) frames.push({ at, screen, caption });
  };
  const wait: typeof script.wait = (machine, ...rest) => {
    capture(machine);
    return frames.length < MOST_FRAMES ? script.wait(machine, ...rest) : 'end';
  };
  capture(
    await sandbox.play(
      compiled.program,
      { wait, answer: () => 'end' },
      { seed: 1, players: playersIn(inputs) },
    ),
  );
  return frames;
}
