import type { AnyNode } from 'acorn';
import type { Fault } from '../../../sandbox/fault.ts';
import type { Compiled } from '../compile.ts';
import { fixByWriting } from '../mistakes/finding.ts';
import type { Fix, Problem } from '../problem.ts';
import type { Span } from '../rewriter.ts';
import type { Seen } from './guest-recorder.ts';
import type { Outline } from './outline.ts';

/** The last value of an expression in a second run, if it was watched and reached. */
export type Evidence = (node: AnyNode) => Seen | undefined;

/** All that is known of a fault in the learner's own file. */
export interface Scene {
  readonly fault: Fault;
  readonly compiled: Compiled;
  readonly code: Outline;
  /** Where the engine was, unless that is in a supporting file or unknown. */
  readonly offset?: number;
  /** The places in the learner's file that led there, innermost first. */
  readonly trail: readonly number[];
  readonly seen: Evidence;
}

/** What a rule knows better than the plain explanation. */
export interface Finding extends Partial<Pick<Problem, 'kind' | 'what' | 'advice' | 'fix'>> {
  readonly culprit?: AnyNode | Span;
  /** Expressions whose values would tell more. */
  readonly suspects?: readonly AnyNode[];
}

export type Rule = (scene: Scene) => Finding | undefined;

/** The engine's text, if it fits the pattern. */
export function engineSays({ fault }: Scene, pattern: RegExp): RegExpExecArray | undefined {
  return (fault.kind === 'error' && pattern.exec(fault.message)) || undefined;
}

export function latest(nodes: readonly AnyNode[], seen: Evidence): AnyNode | undefined {
  const timeOf = (node: AnyNode): number => seen(node)?.at ?? 0;
  return nodes.filter(timeOf).sort((a, b) => timeOf(b) - timeOf(a))[0];
}

export function replacing(span: Span, code: string): Fix {
  return fixByWriting(code, [span]);
}
