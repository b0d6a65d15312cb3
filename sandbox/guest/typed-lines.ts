import { LIMITS } from '../limits.ts';
import { halt, host } from './host.ts';
import { showText } from './show.ts';
import type { Wait } from './waits.ts';

const NUMBER = /^\s*[-+−]?(\d+|\d*[.,]\d+)\s*$/;

function* readLine(question: unknown, player: number): Generator<Wait, string, string | number> {
  const text = showText(question, LIMITS.captionLength);
  const line = yield (blocks): unknown => host.readLine(text, player, blocks);
  return typeof line === 'string' ? line : halt();
}

export function* Citeste(question: unknown = '', player = 0): Generator<Wait, unknown, string | number> {
  return valueOfLine(yield* readLine(question, player));
}

export function valueOfLine(line: string): string | number {
  const number = NUMBER.test(line) ? +line.replace(',', '.').replace('−', '-') : NaN;
  // Adding 0 turns -0 into 0.
  return Number.isFinite(number) ? number + 0 : line;
}

export function prompt(question: unknown = ''): Generator<Wait, string, string | number> {
  return readLine(question, 0);
}
