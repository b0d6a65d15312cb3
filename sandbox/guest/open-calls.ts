/** A call that is written as a generator. Only the innermost one runs, so the engine's stack lacks the others. */
export interface OpenCall {
  readonly generator: Generator<unknown, unknown, unknown>;
  readonly name: string;
  /** The host began it: it is a statement of the main program, or a handler. */
  readonly isOutermost: boolean;
  /** Where it has called out, as `script:line:column`. Empty while it runs, and for the library's own. */
  site: string;
}

/** Outermost first. A handler's calls lie on top of those of the main program that waits. */
export const openCalls: OpenCall[] = [];

const OwnError = Error;
const callersOfErrors = new WeakMap<object, string>();

/** Explanations read only the innermost calls, and a recursion may have thousands open. */
const CALLERS_READ = 60;

function callers(most = CALLERS_READ): string {
  let lines = '';
  for (let index = openCalls.length - 1; index >= Math.max(0, openCalls.length - most); index--) {
    const { name, site } = openCalls[index] as OpenCall;
    if (site) lines += `    at ${name || '<anonymous>'} (${site})\n`;
  }
  return lines;
}

/** The stack trace as it would be if every call were an ordinary one. */
export function stackNow(mostCallers?: number): string {
  return (new OwnError().stack ?? '') + callers(mostCallers);
}

/** Call before an error leaves the calls that were open when it arose. */
export function noteCallers(error: unknown): void {
  if (error instanceof OwnError && !callersOfErrors.has(error)) callersOfErrors.set(error, callers());
}

export function stackOf(error: Error): string {
  return String(error.stack) + (callersOfErrors.get(error) ?? callers());
}
