import { ScriptedDriver } from '../../../sandbox/scripted-driver.ts';
import { compile } from '../../../src/language/compile.ts';
import { applyEdits, problemMessage } from '../../../src/language/problem.ts';
import { refinedProblems } from '../../../src/language/run-problems.ts';
import { run, sandbox } from '../support/run.ts';

/** In a marked program, «…» stands round the culprit. */
export const unmarked = (marked) => marked.replace(/[«»]/g, '');

function describe(text, problem) {
  const lines = text.split('\n');
  const line = lines[problem.line - 1];
  const [start, end] = [problem.column - 1, problem.column - 1 + (problem.length ?? 0)];
  return {
    ...problem,
    marked: lines
      .with(problem.line - 1, `${line.slice(0, start)}«${line.slice(start, end)}»${line.slice(end)}`)
      .join('\n'),
    message: problemMessage('en', problem),
    fixed: problem.fix && applyEdits(text, problem.fix.edits),
  };
}

/** The last problem of a run, with the program marked where it points, and as its fix leaves it. */
export async function explained(marked, options = {}) {
  const text = unmarked(marked);
  return describe(text, (await run(text, options)).problems.at(-1));
}

/** The same with little work allowed, for programs that never end. */
export async function explainedSoon(marked) {
  const source = { text: unmarked(marked) };
  const { compiled } = compile(source);
  const conditions = { seed: 1 };
  const machine = await sandbox
    .allowing(200_000)
    .play(compiled.program, new ScriptedDriver([], 1000), conditions);
  return describe(
    source.text,
    (await refinedProblems(sandbox, { source, compiled, conditions, machine })).at(-1),
  );
}
