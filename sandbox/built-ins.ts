/** The methods of `console`, for the guest that gives them and the editor that knows them. */
export const CONSOLE_METHODS = [
  'log',
  'info',
  'warn',
  'error',
  'debug',
  'dir',
  'table',
  'assert',
  'count',
  'countReset',
  'time',
  'timeLog',
  'timeEnd',
  'group',
  'groupCollapsed',
  'groupEnd',
  'trace',
  'clear',
] as const;

export type ConsoleMethod = (typeof CONSOLE_METHODS)[number];

/** The globals that lazy scripts use. A program may have taken such a name, `Map` say, by the time one is loaded. */
export const ORIGINAL_GLOBALS =
  `Array ArrayBuffer BigInt Boolean DataView Date Error Map Math Number Object Promise
  Proxy RangeError Reflect RegExp Set String Symbol TypeError WeakMap WeakSet globalThis`.split(/\s+/);
