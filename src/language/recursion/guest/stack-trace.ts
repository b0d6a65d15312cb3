import { GUEST_SCRIPT } from '../../../../sandbox/fault.ts';
import { TRAMPOLINE, TWIN } from '../names.ts';
import { NO_SITE, type OpenCall } from './calls.ts';

const { getOwnPropertyDescriptor } = Object;

function isOurs(line: string): boolean {
  return line.includes(`(${GUEST_SCRIPT}:`) || line.endsWith('(native)');
}

function nameOf({ callee }: OpenCall, firstName: string): string {
  if (!callee) return firstName;
  const name: unknown = getOwnPropertyDescriptor(callee, 'name')?.value;
  return (typeof name === 'string' && name) || '<anonymous>';
}

/**
 * Makes a stack trace read as if every call had been made plainly. The engine shows a trampoline as the twin that
 * is running, a line of its own, and the function that started it. Of the calls that wait on each trampoline,
 * the innermost `most` are put in.
 */
export function withWaitingCalls(
  stack: string,
  trampolines: readonly OpenCall[][],
  sites: readonly string[],
  most: number,
): string {
  if (trampolines.length === 0) return stack;
  const lines = stack.split('\n');
  let result = '';
  let copied = 0;
  for (let level = trampolines.length - 1; level >= 0; level--) {
    const calls = trampolines[level] as OpenCall[];
    const own = lines.findIndex((line, index) => index >= copied && line.includes(`at ${TRAMPOLINE} (`));
    const starter = lines.findIndex((line, index) => index > own && !isOurs(line));
    if (own < 0 || starter < 0) break;
    const firstName = /at (.*) \(/.exec(lines[starter] as string)?.[1] ?? '';
    const running = nameOf(calls[calls.length - 1] as OpenCall, firstName);
    for (const line of lines.slice(copied, own))
      result += `${line.replace(`at ${TWIN} (`, () => `at ${running} (`)}\n`;
    for (let index = calls.length - 1; index >= Math.max(0, calls.length - most); index--) {
      const call = calls[index] as OpenCall;
      if (call.site !== NO_SITE) result += `    at ${nameOf(call, firstName)} (${sites[call.site]})\n`;
    }
    copied = starter + 1;
  }
  return result + lines.slice(copied).join('\n');
}
