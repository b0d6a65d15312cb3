import type { ConsoleMethod } from '../../built-ins.ts';
import { LIMITS } from '../../limits.ts';
import { tableLines } from './console-table.ts';
import type { Tools } from './tools.ts';

const { lineLength } = LIMITS;
const INDENT = '  ';
/** A group that is never ended must not push the text out of sight. */
const DEEPEST_GROUP = 20;

function formatted(sign: string, value: unknown, { show, showText }: Tools): string {
  if (sign === 's') return showText(value, lineLength);
  // It takes a style, and the console has none.
  if (sign === 'c') return '';
  if (sign === 'o' || sign === 'O') return show(value);
  if (typeof value === 'bigint') return String(value);
  if (typeof value !== 'number' && typeof value !== 'string') return 'NaN';
  const number = Number.parseFloat(String(value));
  return String(sign === 'f' ? number : Math.trunc(number));
}

/** Values joined by spaces. A first text takes those after it in place of its `%s` and the like. */
function lineOf(values: unknown[], tools: Tools): string {
  const [first, ...rest] = values;
  const write = (all: unknown[]): string => all.map((value) => tools.showText(value, lineLength)).join(' ');
  if (typeof first !== 'string' || rest.length === 0) return write(values);
  const text = first.replace(/%([sdifoOc%])/g, (whole, sign: string) => {
    if (sign === '%') return '%';
    return rest.length > 0 ? formatted(sign, rest.shift(), tools) : whole;
  });
  return write([text, ...rest]);
}

/** The names of the program's functions that are running, innermost first. */
function callers(): string[] {
  const frames = (new Error().stack ?? '').matchAll(/^\s*at ([^\s<]+) \((?!library:|native)/gm);
  return Array.from(frames, ([, name]) => `${INDENT}at ${name}`);
}

/** `console`. Its few words are JavaScript's own, so that a program prints the same in every language. */
export function create(tools: Tools): Record<ConsoleMethod, (...values: never[]) => void> {
  const { readClock, showText } = tools;
  const counts = new Map<string, number>();
  const startTimes = new Map<string, number>();
  let depth = 0;

  function print(line: string): void {
    const indent = INDENT.repeat(Math.min(depth, DEEPEST_GROUP));
    tools.print(showText(indent ? indent + line.replaceAll('\n', `\n${indent}`) : line, lineLength));
  }
  function log(...values: unknown[]): void {
    print(lineOf(values, tools));
  }
  function group(...values: unknown[]): void {
    if (values.length > 0) log(...values);
    depth++;
  }
  function logUnder(heading: string, values: unknown[]): void {
    print(values.length > 0 ? `${heading}: ${lineOf(values, tools)}` : heading);
  }
  const nameOf = (label: unknown = 'default'): string => showText(label, lineLength);
  function timeLog(label?: unknown, ...values: unknown[]): void {
    const name = nameOf(label);
    const start = startTimes.get(name);
    if (start === undefined) log("Timer '%s' does not exist", name);
    else log('%s: %d ms', name, readClock() - start, ...values);
  }

  // The bundler shortens their names, and the console shows a function by its name.
  for (const [name, method] of Object.entries({ log, group, timeLog }))
    Object.defineProperty(method, 'name', { value: name });
  return {
    log,
    info: log,
    warn: log,
    error: log,
    debug: log,
    dir: (value: unknown) => log(value),
    table(data: unknown, columns?: unknown) {
      if (typeof data !== 'object' || data === null) log(data);
      else for (const line of tableLines(data, columns, tools)) print(line);
    },
    assert(condition: unknown, ...values: unknown[]) {
      if (!condition) logUnder('Assertion failed', values);
    },
    count(label?: unknown) {
      const name = nameOf(label);
      counts.set(name, (counts.get(name) ?? 0) + 1);
      print(`${name}: ${counts.get(name)}`);
    },
    countReset: (label?: unknown) => void counts.delete(nameOf(label)),
    time(label?: unknown) {
      if (!startTimes.has(nameOf(label))) startTimes.set(nameOf(label), readClock());
    },
    timeLog,
    timeEnd(label?: unknown) {
      timeLog(label);
      startTimes.delete(nameOf(label));
    },
    group,
    groupCollapsed: group,
    groupEnd() {
      depth = Math.max(0, depth - 1);
    },
    trace(...values: unknown[]) {
      logUnder('Trace', values);
      for (const line of callers()) print(line);
    },
    // Checks and the debugger read all that a run printed, so the lines stay, as in a browser that preserves its log.
    clear() {
      depth = 0;
    },
  };
}
