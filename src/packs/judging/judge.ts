import type { Sandbox } from '../../../sandbox/sandbox.ts';
import { checkText } from '../words/checks.ts';
import { phrase } from '../../platform/i18n/message.ts';
import { compile, type Compiled } from '../../language/compile.ts';
import type { Problem } from '../../language/problem.ts';
import { withFirstValues } from '../../language/first-values.ts';
import type { Content } from '../../platform/storage/work.ts';
import type { Exercise } from '../exercise.ts';
import type { Failure } from '../verdict.ts';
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
  /** Whether another answer goes wrong in the very same way. Without it, the whole check is run on that answer. */
  readonly isSharedBy?: (other: Content) => Promise<boolean>;
}

export function failureOf(problem: Problem): Failure {
  return { what: phrase(checkText.stopped, { line: problem.line, problem: problem.what }), problem };
}

export type Prepared =
  { readonly compiled: Compiled } | { readonly compiled?: undefined; readonly failure: Failure };

/** Compiles an answer in its step's surroundings, with the first values that a check asks for. */
export function prepare(
  exercise: Exercise,
  text: string,
  values: Readonly<Record<string, unknown>> = {},
): Prepared {
  const compilation = compile({ ...exercise.surroundings, text });
  if (!compilation.compiled) return { failure: failureOf(compilation.problems[0] as Problem) };
  if (Object.keys(values).length === 0) return compilation;
  const changed = withFirstValues(text, values);
  if (changed.missing !== undefined)
    return { failure: { what: phrase(checkText.noVariable, { name: changed.missing }) } };
  return prepare(exercise, changed.text);
}

/** A fault of the pack is no verdict on the answer, and says so. */
export function packFault(failure: Failure): Failure {
  return { what: phrase(checkText.packFault, { problem: failure.what }) };
}
