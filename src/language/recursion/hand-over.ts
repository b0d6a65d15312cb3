import type { AnyNode } from 'acorn';
import { LIMITS } from '../../../sandbox/limits.ts';
import { DEPTH, TRAMPOLINE } from './names.ts';

/** The test with which a recursive function counts its call, and finds out whether to hand over its twin. */
export function countAndAsk(id: number, plainDepth: number): string {
  return `++${DEPTH}>${plainDepth}&&${TRAMPOLINE}.wants(${id})`;
}

/** Whether this is the `if` statement that holds that test. */
export function isHandOver(node: AnyNode): boolean {
  if (node.type !== 'IfStatement' || node.test.type !== 'LogicalExpression') return false;
  const { right } = node.test;
  if (right.type !== 'CallExpression' || right.callee.type !== 'MemberExpression') return false;
  return right.callee.object.type === 'Identifier' && right.callee.object.name === TRAMPOLINE;
}

/** Stands for that statement in a copy of the function that is off the engine's stack already. */
export const COUNT_ONLY = `if(${countAndAsk(0, LIMITS.recursiveCalls)});`;
