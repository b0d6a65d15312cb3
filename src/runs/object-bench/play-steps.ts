import type { Input } from '../../../sandbox/recording.ts';
import type { Sandbox } from '../../../sandbox/sandbox.ts';
import { compile, placeOf } from '../../language/compile.ts';
import { explainFault } from '../../language/explain-fault.ts';
import guestCode from '../../language/object-bench/guest-bench.ts?guest';
import { AFTER_STEP, READ_STATE, type BenchState } from '../../language/object-bench/heap.ts';
import { BENCH_LIMITS, type BenchStep, type ReadStep } from '../../language/object-bench/steps.ts';
import type { Problem } from '../../language/problem.ts';
import type { Source } from '../../language/source.ts';
import { phrase } from '../../platform/i18n/message.ts';
import type { Outcome } from './protocol.ts';
import { StepDriver, type StepTrace } from './step-driver.ts';
import { setUpText } from './words.ts';

export type PlayableStep = BenchStep & { readonly read: ReadStep };

export type Played =
  | { readonly problem: Problem }
  | { readonly stoppedAt: number; readonly outcome: Outcome }
  | {
      readonly state: BenchState;
      readonly traces: readonly StepTrace[];
      readonly inputs: readonly Input[];
      readonly clock: number;
    };

function watched({ read: { code, statement, name } }: PlayableStep): string {
  return statement.kind === 'expression'
    ? `${AFTER_STEP}(${code})`
    : `${code}; ${AFTER_STEP}(${name ?? 'Aucun'})`;
}

/** Runs the steps after the source's text, as far as the first that does not end well. */
export async function playSteps(
  sandbox: Sandbox,
  source: Source,
  steps: readonly PlayableStep[],
  seed: number,
): Promise<Played> {
  const text = [source.text, `${AFTER_STEP}(Aucun)`, ...steps.map(watched)].join('\n');
  const names = JSON.stringify(steps.map(({ read }) => read.name ?? null));
  const prelude = `${guestCode}.install(${seed},${names});`;
  const compilation = compile({ ...source, text }, { prelude, decorator: () => undefined });
  const { compiled } = compilation;
  if (!compiled) return { problem: compilation.problems[0] as Problem };

  const driver = new StepDriver(steps);
  let state: BenchState | undefined;
  const probe = {
    code: `(hear) => hear('state', ${READ_STATE}())`,
    hear(_machine: unknown, _topic: string, json: string): string {
      state = JSON.parse(json) as BenchState;
      return '';
    },
  };
  // The guest reports through the library's `Scrie`, which it takes before the program can define its own.
  const ownNames = compiled.program.ownNames.filter((name) => name !== 'Scrie');
  const machine = await sandbox.play({ ...compiled.program, ownNames }, driver, { seed, log: driver, probe });
  const { inputs, clock, error, question } = machine;
  if (state) return { state, traces: driver.traces.slice(1, -1), inputs, clock };

  const problem = error && explainFault(error, compiled);
  const stoppedAt = Math.min(driver.step, steps.length - 1);
  if (stoppedAt < 0) {
    const [what, advice] = [phrase(setUpText.waits), phrase(setUpText.waitsAdvice)];
    return { problem: problem ?? { severity: 'error', kind: 'set-up', line: 1, column: 1, what, advice } };
  }
  const { printed, morePrinted, answers } = driver.trace;
  const attempt = { printed, morePrinted, answers };
  if (problem) {
    const isInCode = ({ file, line }: Pick<Problem, 'file' | 'line'>): boolean =>
      file !== undefined || line <= source.text.split('\n').length;
    // Where only supporting files were running, the problem lies at the step. Their own line says more.
    const [frame] = error.stack.flatMap((each) => compiled.locate(each) ?? []);
    const placed = isInCode(problem) || !frame ? problem : { ...problem, ...placeOf(frame) };
    return {
      stoppedAt,
      outcome: { status: 'failed', problem: placed, isInCode: isInCode(placed), ...attempt },
    };
  }
  const asks = question && answers.length < BENCH_LIMITS.answers;
  return {
    stoppedAt,
    outcome: asks ? { status: 'asks', question, ...attempt } : { status: 'unending', ...attempt },
  };
}
