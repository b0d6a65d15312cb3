import type { Sandbox } from '../../../sandbox/sandbox.ts';
import { mainProgramLines, namesIn, supportTrees } from '../../language/object-bench/definitions.ts';
import type { StepValue } from '../../language/object-bench/heap.ts';
import { outlineOf } from '../../language/object-bench/outline.ts';
import { stepOf, type ReadStep } from '../../language/object-bench/steps.ts';
import { seedLine, trialOf, withoutMainProgram } from '../../language/object-bench/trial.ts';
import { parsePseudo } from '../../language/pseudo/parse.ts';
import { playSteps, type PlayableStep } from './play-steps.ts';
import type { BenchReply, BenchRequest, Outcome } from './protocol.ts';

function namesUsedBy({ statement, name, value }: ReadStep): string[] {
  const onlySets = name !== undefined && statement.kind === 'assignment' && !statement.operator;
  return namesIn(onlySets ? value : statement);
}

/** The steps that are left to play. Each of the others gets its outcome. */
function playable(
  steps: readonly PlayableStep[],
  outcomes: (Outcome | undefined)[],
  globals: readonly string[],
): PlayableStep[] {
  const missing = new Set(
    steps.flatMap(({ read: { name } }) => (name && !globals.includes(name) ? name : [])),
  );
  let isHeld = false;
  return steps.filter(({ read }, index) => {
    const name = namesUsedBy(read).find((used) => missing.has(used));
    if (isHeld) outcomes[index] = { status: 'held' };
    else if (name !== undefined) outcomes[index] = { status: 'lacks', name };
    isHeld ||= outcomes[index]?.status === 'asks';
    if (!outcomes[index] && read.name) missing.delete(read.name);
    return !outcomes[index];
  });
}

/** Plays the steps on the code's definitions. When one fails, it starts again without that one. */
export async function replayBench(sandbox: Sandbox, request: BenchRequest): Promise<BenchReply> {
  const { source, seed, known = [] } = request;
  const parsed = parsePseudo(source.text);
  if (!parsed.ast) return parsed;
  const steps = request.steps.map((step) => ({ ...step, read: stepOf(step.code) as ReadStep }));
  const given = steps.map(({ read }) => read.name);
  const used = steps.flatMap(({ read }) => namesUsedBy(read)).filter((name) => !given.includes(name));
  const support = supportTrees(source);
  const main = mainProgramLines(source.text, parsed.ast, support, used);
  const lines = source.text.split('\n').map((line, at) => (main.has(at) ? '' : line));
  const definitions = { ...source, text: lines.join('\n') };
  const outline = outlineOf([...support, parsePseudo(definitions.text).ast ?? parsed.ast]);
  const outcomes = steps.map((_, at) =>
    ['failed', 'unending'].includes(known[at]?.status ?? '') ? known[at] : undefined,
  );

  for (;;) {
    const left = playable(steps, outcomes, outline.globals);
    const played = await playSteps(sandbox, definitions, left, seed);
    if ('problem' in played) return played;
    if ('outcome' in played) {
      outcomes[steps.indexOf(left[played.stoppedAt] as PlayableStep)] = played.outcome;
      continue;
    }
    const { heap, before, usesChance, setUpUsesChance } = played.state;
    const done = played.traces.map(({ printed, morePrinted, answers, value }, at) => {
      const step = left[at] as PlayableStep;
      const callee = step.read.value.kind === 'call' ? step.read.value.callee : undefined;
      const makes = callee?.kind === 'name' && outline.classes.some(({ name }) => name === callee.name);
      const outcome = {
        status: 'done',
        printed,
        morePrinted,
        answers,
        value: value as StepValue,
        makes,
      } as const;
      outcomes[steps.indexOf(step)] = outcome;
      return { ...outcome, read: step.read };
    });
    const trial = trialOf(done, usesChance ? seed : undefined);
    const parts = [setUpUsesChance ? seedLine(seed) : '', withoutMainProgram(source.text, main), trial];
    const calls = [
      ...(usesChance && setUpUsesChance ? [seedLine(seed)] : []),
      ...left.map(({ read }) => read.line),
    ];
    return {
      outline,
      outcomes: outcomes as Outcome[],
      heap,
      before,
      usesChance: usesChance || setUpUsesChance,
      trial,
      withTrial: `${parts.filter(Boolean).join('\n\n')}\n`,
      mainLines: main.size,
      run: {
        source: { ...source, text: [definitions.text, ...calls].join('\n') },
        recording: { seed, inputs: played.inputs },
        until: played.clock,
        lastEditorLine: lines.length,
      },
    };
  }
}
