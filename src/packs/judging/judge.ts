import type { Sandbox } from '../../../sandbox/sandbox.ts';
import { checkText } from '../words/checks.ts';
import { phrase } from '../../platform/i18n/message.ts';
import type { Compiled } from '../../language/compile.ts';
import type { Problem } from '../../language/problem.ts';
import { withFirstValues } from '../../language/first-values.ts';
import type { Content } from '../../platform/storage/work.ts';
import type { Exercise } from '../exercise.ts';
import type { Failure } from '../verdict.ts';
import { blameText } from '../words/blame.ts';
import { compileOnce } from './compile-once.ts';
import type { FaultOrigin } from './fault-origin.ts';
import type { StepKind } from '../step-kind.ts';

export interface Judging<Settings = unknown> {
  readonly sandbox: Sandbox;
  readonly kind: StepKind;
  readonly exercise: Exercise<Settings>;
  /** Takes the share of the present check that is done. */
  readonly report: (share: number) => void;
  /** False where only the verdict matters, and not the shortest way to it. */
  readonly shrinks: boolean;
}

export interface CheckFailure extends Failure {
  /** What the answer gave at that place, where the code and the place leave room for different mistakes. */
  readonly observed?: string;
  readonly origin?: FaultOrigin;
  /** A name that the check needs, and the answer does not define. */
  readonly lacks?: string;
  /** Whether another answer goes wrong in the very same way. Without it, the whole check is run on that answer, and the codes and places are compared. */
  readonly isSharedBy?: (other: Content) => Promise<boolean>;
}

/** The names that a problem is about, which do not change with its line or its language. */
function subjectOf({ what, details }: Problem): string {
  const names = Object.values(what.values ?? {}).filter((value) => typeof value === 'string');
  return names.join() || (details ?? '');
}

export function failureOf(problem: Problem): Failure {
  const { file, line, kind } = problem;
  const what = file
    ? phrase(blameText.stoppedInFile, { file, line, problem: problem.what })
    : phrase(checkText.stopped, { line, problem: problem.what });
  return { code: `stopped/${kind}`, place: subjectOf(problem), what, problem };
}

export type Prepared =
  { readonly compiled: Compiled } | { readonly compiled?: undefined; readonly failure: CheckFailure };

/** Compiles an answer in its step's surroundings, with the first values that a check asks for. */
export function prepare(
  exercise: Pick<Exercise, 'surroundings'>,
  text: string,
  values: Readonly<Record<string, unknown>> = {},
): Prepared {
  const compilation = compileOnce({ ...exercise.surroundings, text });
  if (!compilation.compiled) return { failure: failureOf(compilation.problems[0] as Problem) };
  if (Object.keys(values).length === 0) return compilation;
  const changed = withFirstValues(text, values);
  if (changed.missing !== undefined) {
    const name = changed.missing;
    return {
      failure: {
        code: 'no-variable',
        place: name,
        lacks: name,
        what: phrase(checkText.noVariable, { name }),
      },
    };
  }
  return prepare(exercise, changed.text);
}
