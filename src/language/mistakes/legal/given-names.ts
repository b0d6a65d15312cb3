import { COLOURS } from '../../../../sandbox/colours.ts';
import { LIBRARY_NAMES } from '../../../../sandbox/library.ts';

/** The names worth suggesting to a beginner. */
export const COMMON_NAMES: readonly string[] = [
  ...LIBRARY_NAMES,
  ...COLOURS,
  ...`Math Number String Array Object Boolean Date JSON console parseInt parseFloat isNaN Infinity undefined
  setTimeout setInterval clearTimeout clearInterval requestAnimationFrame cancelAnimationFrame queueMicrotask prompt
  structuredClone performance`.split(/\s+/),
];

/** Every name that a program finds ready. A test compares this with the engine. */
export const GIVEN_NAMES: ReadonlySet<string> = new Set([
  ...COMMON_NAMES,
  ...Object.getOwnPropertyNames(Object.prototype),
  ...`AggregateError ArrayBuffer BigInt BigInt64Array BigUint64Array DataView Error EvalError
  FinalizationRegistry Float16Array Float32Array Float64Array Function Int16Array Int32Array Int8Array
  InternalError Iterator Map NaN Promise Proxy RangeError ReferenceError Reflect RegExp Set SharedArrayBuffer
  Symbol SyntaxError TypeError URIError Uint16Array Uint32Array Uint8Array Uint8ClampedArray WeakMap WeakRef
  WeakSet decodeURI decodeURIComponent encodeURI encodeURIComponent escape eval globalThis isFinite
  unescape`.split(/\s+/),
]);
