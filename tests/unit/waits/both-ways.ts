import { parseKeyScript } from '../../../sandbox/key-script.ts';
import { Machine } from '../../../sandbox/machine.ts';
import { screenToRows } from '../../../sandbox/screen.ts';
import { ScriptedDriver } from '../../../sandbox/scripted-driver.ts';
import { compile } from '../../../src/language/compile.ts';
import { explainFault } from '../../../src/language/explain-fault.ts';
import { Outline } from '../../../src/language/faults/outline.ts';
import { withoutBlocking } from '../../../src/language/waits/without-blocking.ts';
import { sandbox } from '../support/run.ts';

const KEYS = 'a<wait 3>b<2,2><wait 20><sus>c<wait 200><stanga><5,5><wait 400><spatiu>d';

/** Plays a program, leaving the engine at every wait that allows it. `seen` is all that anyone could see of the run. */
export async function play(program, { keys = KEYS, until = 1500, turns = 150 } = {}) {
  const script = new ScriptedDriver(parseKeyScript(keys).inputs, until);
  const moments = [];
  const waits = { left: 0, blocked: 0 };
  let leftAt = -1;
  function atWait(details, goOn) {
    if (!machine.isBlocked && leftAt !== machine.turn) {
      leftAt = machine.turn;
      if (details.waiting !== 'idle') waits.left++;
      return 'later';
    }
    if (machine.isBlocked) waits.blocked++;
    const { turn, clock, caption, log, screen } = machine;
    moments.push({ turn, clock, caption, lines: log.total, screen: screenToRows(screen).join(), ...details });
    return turn < turns ? goOn() : 'end';
  }
  const driver = {
    wait: (_, wake, waiting) => atWait({ wake, waiting }, () => script.wait(machine, wake, waiting)),
    answer: (_, question) => atWait({ question }, () => (machine.turn * 7 + 1) % question.choices.length),
  };
  const engine = await sandbox.borrow();
  const machine = new Machine(engine, program, driver, { seed: 5, meter: sandbox.newMeter() });
  machine.start();
  while (!machine.hasEnded) machine.resume();
  machine.dispose();
  sandbox.giveBack(engine);
  const { error, warnings, inputs, cards, log, screen } = machine;
  const output = log.since(0).map(({ text }) => text);
  return { waits, seen: { output, error, warnings, moments, inputs, cards, screen: screenToRows(screen) } };
}

export async function bothWays(source, options = undefined) {
  const { compiled, problems } = compile(typeof source === 'string' ? { text: source } : source);
  if (!compiled) throw new Error(JSON.stringify(problems));
  const blocking = await play(compiled.program, options);
  const { seen, waits } = await play(withoutBlocking(compiled.program), options);
  // The engine has two places for a call, and explanations take them alike.
  const placed = (frame) => {
    const { unit, offset } = compiled.locate(frame);
    return [frame.functionName, frame.script, Outline.of(unit).callAt(offset)?.range ?? offset];
  };
  const told = (fault) =>
    fault && { ...fault, stack: fault.stack.map(placed), problem: explainFault(fault, compiled) };
  const withFaults = (run) => ({ ...run, error: told(run.error), warnings: run.warnings.map(told) });
  return { expected: withFaults(blocking.seen), seen: withFaults(seen), waits };
}
