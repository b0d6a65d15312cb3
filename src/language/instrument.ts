import type {
  AnyNode,
  DoWhileStatement,
  ForInStatement,
  ForOfStatement,
  ForStatement,
  Program,
  WhileStatement,
} from 'acorn';
import { fullAncestor } from 'acorn-walk';
import { COLOURED_PREFIX, LOOP_COUNTS, WATCH_PROMISE } from '../../sandbox/program.ts';
import type { LoopGuards } from './endless/guards.ts';
import { Rewriter, type MappedCode } from './rewriter.ts';
import { freeUsesOf } from './scopes.ts';
import { isShortLoop } from './short-loop.ts';

export type Loop = WhileStatement | DoWhileStatement | ForStatement | ForInStatement | ForOfStatement;

export function isLoop(node: AnyNode): node is Loop {
  return /^(While|DoWhile|For|ForIn|ForOf)Statement$/.test(node.type);
}

export interface Instrumented extends MappedCode {
  /** Numbered from `firstLoop` on. */
  readonly loops: readonly Loop[];
}

/** Adds code of its own round a node, after whatever was added round the nodes inside it. */
export type Decorate = (node: AnyNode, ancestors: readonly AnyNode[], rewriter: Rewriter) => void;

export interface Setting {
  readonly decorate?: Decorate;
  readonly firstLoop: number;
  readonly guards: LoopGuards;
  /** Whether `Aprinde` is the library's own in every file of the program. */
  readonly drawsDirectly: boolean;
}

function givesColour(values: readonly AnyNode[]): boolean {
  return values.length === 3 && values.every(({ type }) => type !== 'SpreadElement');
}

/**
 * Adds what every run needs: counts that tell which loop is busy, since the engine's interrupt cannot; guards
 * by which a busy loop is examined; and a watch on dropped promises, since the engine keeps their errors to itself.
 */
export function instrument(
  text: string,
  ast: Program,
  { firstLoop, guards, drawsDirectly, decorate }: Setting,
): Instrumented {
  const draws = new Set<unknown>(
    drawsDirectly ? freeUsesOf(ast, 'Aprinde').map(({ identifier }) => identifier) : [],
  );
  const rewriter = new Rewriter(text);
  const loops: Loop[] = [];
  const mayPromise = /\b(async|Promise|import)\b/.test(text);
  fullAncestor(ast, (node, _state, ancestors) => {
    if (node.type === 'CallExpression' && draws.has(node.callee) && givesColour(node.arguments)) {
      rewriter.wrap(node.callee, COLOURED_PREFIX, '');
    } else if (isLoop(node) && !isShortLoop(node, ast)) {
      const number = firstLoop + loops.push(node) - 1;
      const slot = 2 * number;
      rewriter.wrap(node.body, `{${LOOP_COUNTS}[${slot + 1}]++;${guards.guardFor(number, ancestors)}`, '}');
      rewriter.wrap(withLabels(ancestors), `{${LOOP_COUNTS}[${slot}]++;`, '}');
    } else if (
      mayPromise &&
      node.type === 'ExpressionStatement' &&
      /^(Call|Import)/.test(node.expression.type)
    ) {
      rewriter.wrap(node.expression, `${WATCH_PROMISE}(`, ')');
    }
    decorate?.(node, ancestors, rewriter);
  });
  return { ...rewriter.finish(), loops };
}

/** A label has to stay next to its loop, or `continue label` would no longer compile. */
export function withLabels(ancestors: readonly AnyNode[]): AnyNode {
  let index = ancestors.length - 1;
  while (ancestors[index - 1]?.type === 'LabeledStatement') index--;
  return ancestors[index] as AnyNode;
}
