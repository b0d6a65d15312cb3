import type { AnyNode, Program } from 'acorn';
import { full } from 'acorn-walk';
import { Lines } from '../lines.ts';
import { parseJavaScript } from '../parse.ts';
import type { MappedCode } from '../rewriter.ts';
import { findRecursion, type Recursion } from './find-recursion.ts';
import guestCode from './guest/trampoline.ts?guest';
import { DEPTH, EXPECTED, TRAMPOLINE } from './names.ts';
import { TwinWriter, type Plan } from './twin-writer.ts';

/** So many levels fit the engine's stack with room to spare. A level that passes through `forEach` takes more. */
const PLAIN_DEPTH = 150;
const PLAIN_DEPTH_WITH_CALLBACKS = 50;

interface File extends MappedCode {
  /** The tree of the text from which `code` was made. */
  readonly ast: Program;
}

/** An offset that tells a function or a call from all others of its file. */
function landmarkOf(node: AnyNode): number {
  return node.type === 'CallExpression' ? node.end - 1 : node.start;
}

/** The recursive functions and calls of one file. */
function byLandmark(file: File, { functions, calls }: Recursion): Map<number, AnyNode> {
  const origins = new Map<number, AnyNode>();
  full(file.ast, (node) => {
    if (functions.has(node) || calls.has(node)) origins.set(landmarkOf(node), node);
  });
  return origins;
}

/** A place as the engine's stack traces give it. */
function placeIn(script: string, lines: Lines, offset: number): string {
  const { line, column } = lines.positionOf(offset);
  return `${script}:${line}:${[...lines.text.slice(offset - column + 1, offset)].length + 1}`;
}

/**
 * Lets recursion go deeper than the engine's stack. A recursive function counts its open calls and runs as it was
 * written for the first levels. Past those it hands a twin to the trampoline: a generator with the same body,
 * which yields each recursive call instead of making it. A program with no recursion is left as it is.
 */
export function deepen<Unit extends File>(
  units: readonly Unit[],
  scriptName: (index: number) => string,
): { units: readonly Unit[]; prelude: string } {
  const recursion = findRecursion(units.map(({ ast }) => ast));
  if (recursion.functions.size === 0) return { units, prelude: '' };
  const ids = new Map([...recursion.functions].map((node, index) => [node, index + 1]));
  const sites: string[] = [];
  let firstOwnSite = 0;

  const deepened = units.map((unit, index) => {
    firstOwnSite = sites.length;
    const origins = byLandmark(unit, recursion);
    const ast = origins.size > 0 ? parseJavaScript(unit.code).ast : undefined;
    if (!ast) return unit;
    const originOf = (node: AnyNode): AnyNode => {
      const offset = unit.sourceOffsetOf(landmarkOf(node));
      const wasAdded = unit.sourceOffsetOf(landmarkOf(node) + 1) === offset;
      return (wasAdded ? undefined : origins.get(offset)) ?? node;
    };
    const offsets: number[] = [];
    const plan: Plan = {
      plainDepth: recursion.callbacks.size > 0 ? PLAIN_DEPTH_WITH_CALLBACKS : PLAIN_DEPTH,
      idOf: (node) => ids.get(originOf(node)),
      isCallback: (node) => recursion.callbacks.has(originOf(node)),
      isRecursiveCall: (node) => node.type === 'CallExpression' && recursion.calls.has(originOf(node)),
      addSite: (offset) => sites.length + offsets.push(offset) - 1,
    };
    const { output } = new TwinWriter(unit.code, ast, plan);
    const lines = new Lines(output.code);
    for (const offset of offsets) sites.push(placeIn(scriptName(index), lines, offset));
    const sourceOffsetOf = (offset: number): number => unit.sourceOffsetOf(output.sourceOffsetOf(offset));
    return { ...unit, code: output.code, sourceOffsetOf };
  });

  const install = `${guestCode}.install(${JSON.stringify(sites)},${firstOwnSite})`;
  return { units: deepened, prelude: `let ${DEPTH}=0,${EXPECTED}=0;const ${TRAMPOLINE}=${install};` };
}
