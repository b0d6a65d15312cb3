import { builtInText } from '../words/editor.ts';
import type { Message } from '../../platform/i18n/message.ts';

/** A part of JavaScript itself that beginners use. */
export interface BuiltIn {
  readonly name: string;
  readonly parameters?: readonly string[];
  readonly meaning: Message;
}

/** The name, then its parameters if it is a function. */
type Entry = `${keyof typeof builtInText}${'' | `(${string})`}`;

function table(...entries: Entry[]): BuiltIn[] {
  return entries.map((entry) => {
    const [name, list] = entry.split(/[()]/) as [keyof typeof builtInText, string?];
    return { name, parameters: list?.split(', ').filter(Boolean), meaning: builtInText[name] };
  });
}

export const GLOBALS = table(
  'Math',
  'console',
  'Number(text)',
  'String(x)',
  'structuredClone(x)',
  'prompt(text)',
  'performance',
  'requestAnimationFrame(f)',
  'cancelAnimationFrame(id)',
  'queueMicrotask(f)',
);

export const MEMBERS = {
  Math: table(
    'floor(x)',
    'ceil(x)',
    'round(x)',
    'abs(x)',
    'min(a, b)',
    'max(a, b)',
    'sqrt(x)',
    'random()',
    'PI',
  ),
  console: table(
    'log(...x)',
    'info(...x)',
    'warn(...x)',
    'error(...x)',
    'table(x)',
    'assert(test, ...x)',
    'count(text)',
    'time(text)',
    'timeEnd(text)',
    'group(text)',
    'groupEnd()',
  ),
  performance: table('now()'),
  array: table(
    'length',
    'push(element)',
    'pop()',
    'shift()',
    'unshift(element)',
    'includes(x)',
    'indexOf(x)',
    'slice(start, stop)',
    'splice(start, n)',
    'join(separator)',
    'reverse()',
    'map(f)',
    'filter(f)',
    'some(f)',
  ),
  string: table(
    'length',
    'includes(x)',
    'indexOf(x)',
    'slice(start, stop)',
    'split(separator)',
    'toUpperCase()',
    'toLowerCase()',
    'localeCompare(text)',
  ),
};
