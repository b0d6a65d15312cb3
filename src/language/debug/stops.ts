import type { AnyNode } from 'acorn';
import { BREAKPOINT } from '../../../sandbox/program.ts';
import type { Extension, ReadFile } from '../compile.ts';
import { isLoop, type Decorate } from '../instrument.ts';
import type { Span } from '../rewriter.ts';

/** A place where the debugger can stop: before a statement, a loop's condition, or an arrow's expression. */
export interface Stop extends Span {
  /** The nodes round it, outermost first. */
  readonly around: readonly AnyNode[];
}

const HOLDS_A_LIST = /^(Program|BlockStatement|StaticBlock|SwitchCase)$/;
/** These do nothing, or, for a `while`, nothing before their condition. */
const NO_STOP = /^(BlockStatement|EmptyStatement|FunctionDeclaration|WhileStatement)$/;

/** Translated pseudo-code declares its variables and classes in a `var` that starts with a `$$` name. */
function isCompilersOwn(node: AnyNode): boolean {
  const first = node.type === 'VariableDeclaration' ? node.declarations[0]?.id : undefined;
  return first?.type === 'Identifier' && first.name.startsWith('$$');
}

function isStatement(node: AnyNode, parent: AnyNode | undefined): boolean {
  if (!/(Statement|Declaration)$/.test(node.type) || !parent || parent.type === 'LabeledStatement')
    return false;
  if ((isLoop(parent) && parent.body !== node) || isCompilersOwn(node)) return false;
  let labelled = node;
  while (labelled.type === 'LabeledStatement') labelled = labelled.body;
  return !NO_STOP.test(labelled.type) && !('directive' in node);
}

/** What to light up for a statement: of one that holds others, only its head. */
function headOf(node: AnyNode): Span {
  const { start, end } = node;
  if (node.type === 'IfStatement') return { start, end: node.consequent.start };
  if (node.type === 'SwitchStatement') return { start, end: node.discriminant.end + 1 };
  if (node.type === 'TryStatement') return { start, end: node.block.start };
  return { start, end: isLoop(node) || node.type === 'ClassDeclaration' ? node.body.start : end };
}

/** Puts an expression at every stop. `probeAt` may give none. */
export function atEveryStop(probeAt: (stop: Stop) => string | undefined): Decorate {
  return (node, ancestors, rewriter) => {
    const test = isLoop(node) && 'test' in node ? node.test : undefined;
    const inner =
      test ?? (node.type === 'ArrowFunctionExpression' && node.expression ? node.body : undefined);
    const innerProbe = inner && probeAt({ start: inner.start, end: inner.end, around: [...ancestors] });
    if (inner && innerProbe) rewriter.wrap(inner, `(${innerProbe},`, ')');

    const parent = ancestors.at(-2);
    const probe = isStatement(node, parent) && probeAt({ ...headOf(node), around: ancestors.slice(0, -1) });
    if (!probe) return;
    // `if` can continue no expression, so it is safe after a line that left out its semicolon.
    if (HOLDS_A_LIST.test(parent?.type ?? '')) rewriter.wrap(node, `if(${probe});`, '');
    else rewriter.wrap(node, `{if(${probe});`, '}');
  };
}

export function lineOfStop({ lines, originOf }: ReadFile, { start }: Span): number {
  return lines.positionOf(originOf(start)).line;
}

/** For a live run: nothing is added but a call at each stop on those lines. */
export function breakingAt(lines: readonly number[]): Extension {
  return {
    decorator: (file) => {
      if (file.file !== undefined || lines.length === 0) return undefined;
      return atEveryStop((stop) => (lines.includes(lineOfStop(file, stop)) ? `${BREAKPOINT}()` : undefined));
    },
  };
}
