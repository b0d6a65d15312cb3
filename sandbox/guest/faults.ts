import type { FaultCause } from '../fault.ts';
import { LIMITS } from '../limits.ts';
import { host } from './host.ts';
import { stackOf } from './open-calls.ts';
import { cut, show } from './show.ts';

const { stringify } = JSON;
const causes = new WeakMap<object, FaultCause>();

/** JSON that a `toJSON` added to `Object.prototype` cannot change. */
export function toJson(cause: FaultCause): string {
  return stringify({ __proto__: null, ...cause });
}

/** An error that the program may catch. Its message is in no language; the explanation comes from `cause`. */
export function refuse(cause: FaultCause, message: string, name?: string): never {
  const error = new TypeError(message);
  if (name) error.name = name;
  causes.set(error, cause);
  throw error;
}

/** Ends the run with an error that the program did not catch. */
export function fail(error: unknown): void {
  if (!(error instanceof Error)) return host.fail(toJson({ kind: 'thrown', value: show(error, 200) }), '');
  const message = cut(String(error.message), LIMITS.captionLength);
  const stack = stackOf(error).slice(0, 20_000);
  const isInBuiltIn = /^.*\(native\)/.test(stack);
  const name = cut(String(error.name), 100);
  host.fail(toJson(causes.get(error) ?? { kind: 'error', name, message, isInBuiltIn }), stack);
}

/** QuickJS says nothing of a promise that fails unheard, so each one that the program drops comes here. */
export function watchPromise(value: unknown): void {
  if (value instanceof Promise) value.then(undefined, fail);
}
