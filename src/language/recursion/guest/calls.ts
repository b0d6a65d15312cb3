export type Callee = (...values: unknown[]) => unknown;

/** A call that a twin wants made. Its site is the number of its place in the program. */
export type Request = [site: number, receiver: unknown, callee: unknown, values: unknown[]];

export type Twin<Result = unknown> = Generator<Request, Result, unknown>;

/** The site of a call that an array method makes, and of a twin that waits for none. */
export const NO_SITE = -1;

/** A call that is open on the trampoline. */
export interface OpenCall {
  readonly twin: Twin;
  /** The call that started the trampoline has none, and nor has an array method. */
  readonly callee?: Callee;
  /** The count of open recursive calls, with this one. */
  readonly depth: number;
  /** Where it waits for a call of its own. */
  site: number;
}
