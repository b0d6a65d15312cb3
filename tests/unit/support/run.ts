import { parseKeyScript } from '../../../sandbox/key-script.ts';
import { repliesOf } from '../../../sandbox/recording.ts';
import { Sandbox } from '../../../sandbox/sandbox.ts';
import { loadWasm } from '../../../src/cli/wasm.ts';
import { runScript } from '../../../src/runs/run-script.ts';
import { problemMessage } from '../../../src/language/problem.ts';

const wasm = await loadWasm();
export let sandbox = new Sandbox(wasm);

/** Drops the engines that the sandbox keeps for later runs. */
export function renewSandbox() {
  sandbox = new Sandbox(wasm);
}

/** Runs a program in the real engine, as `aprinde run` does. Answers count from 1. */
export async function run(
  text,
  {
    keys = '',
    seed = 1,
    until = 10_000,
    answers = [],
    lines = [],
    kept = undefined,
    players = undefined,
    language = undefined,
    support = undefined,
    map = undefined,
  } = {},
) {
  const given = Array.isArray(answers) ? answers.map((n) => ({ kind: 'answer', choice: n - 1, at: 0 })) : [];
  const report = await runScript(sandbox, {
    source: { text, language, support, map },
    recording: {
      seed,
      kept,
      players,
      inputs: [...parseKeyScript(keys).inputs, ...given, ...repliesOf([], lines)],
    },
    until,
    answersAtRandom: answers === 'random',
  });
  const problems = report.problems.map((problem) => ({ ...problem, message: problemMessage('en', problem) }));
  return { ...report, problems };
}

/** The lit points of a screen, as `x,y` followed by the colour's sign. */
export function litPoints(screen) {
  return screen.flatMap((row, index) =>
    [...row].flatMap((sign, column) =>
      sign === '.' ? [] : [`${column + 1},${screen.length - index}${sign}`],
    ),
  );
}
