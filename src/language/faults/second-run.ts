import type { AnyNode } from 'acorn';
import type { Driver } from '../../../sandbox/driver.ts';
import { Machine } from '../../../sandbox/machine.ts';
import type { Conditions } from '../../../sandbox/recording.ts';
import { sameScreen } from '../../../sandbox/screen.ts';
import { ScriptedDriver } from '../../../sandbox/scripted-driver.ts';
import type { Sandbox } from '../../../sandbox/sandbox.ts';
import { compile, type Compiled, type Extension } from '../compile.ts';
import type { Source } from '../source.ts';
import type { Seen } from './guest-recorder.ts';
import recorderCode from './guest-recorder.ts?guest';
import { Outline } from './outline.ts';
import type { Evidence } from './rule.ts';
import { keyOf, watchList } from './watch.ts';

/** A run that has ended, with all that is needed to play it again. */
export interface EndedRun {
  readonly source: Source;
  readonly compiled: Compiled;
  readonly conditions: Conditions;
  readonly machine: Machine;
}

const RECORDER = '$$recorder';

/** Plays the program again with added code, and reads from its world before that is freed. */
export async function playAgain<Result>(
  sandbox: Sandbox,
  { source, conditions: { seed, epoch, players, names, kept } }: EndedRun,
  { extension, driver }: { extension: Extension; driver: Driver },
  read: (again: Machine) => Result,
): Promise<Result | undefined> {
  const { compiled } = compile(source, extension);
  if (!compiled) return undefined;
  const engine = await sandbox.borrow();
  const again = new Machine(engine, compiled.program, driver, {
    seed,
    epoch,
    players,
    names,
    kept,
    meter: sandbox.newMeter(),
  });
  again.start();
  const result = read(again);
  again.dispose();
  sandbox.giveBack(engine);
  return result;
}

/** The values that the suspects had when the run failed. Nothing, unless a second run fails in the same way. */
export function gatherEvidence(
  sandbox: Sandbox,
  run: EndedRun,
  suspects: readonly AnyNode[],
): Promise<Evidence | undefined> {
  const { machine, compiled } = run;
  const ids = new Map(watchList(Outline.of(compiled.main), suspects).map((key, id) => [key, id]));
  const extension: Extension = {
    prelude: `const ${RECORDER} = ${recorderCode};`,
    decorator: ({ file }) =>
      file === undefined
        ? (node, _ancestors, rewriter) => {
            const id = ids.get(keyOf(node));
            // The space keeps the call apart from a keyword, as in `throw"no"`.
            if (id !== undefined) rewriter.wrap(node, ` ${RECORDER}.note(${id},(`, '))');
          }
        : undefined,
  };
  const driver = new ScriptedDriver(machine.inputs, machine.clock);
  return playAgain(sandbox, run, { extension, driver }, (again): Evidence | undefined => {
    if (!failAlike(machine, again)) return undefined;
    const values = new Map<string, Seen>();
    for (const [key, id] of ids) {
      const json = again.evaluate(`${RECORDER}.report(${id})`);
      if (json) values.set(key, JSON.parse(json) as Seen);
    }
    return (node) => values.get(keyOf(node));
  });
}

function failAlike(first: Machine, second: Machine): boolean {
  const outcomeOf = ({ error, turn, clock, caption, log }: Machine): string =>
    JSON.stringify([{ ...error, stack: error?.stack.length }, turn, clock, caption, log.total]);
  return outcomeOf(first) === outcomeOf(second) && sameScreen(first.screen, second.screen);
}
