/**
 * The host's refusal of what code in the sandbox handed it. It is thrown on into that code, whose fault it is.
 * Any other error on the host's side is either a limit or a fault of ours.
 */
export class GuestError extends Error {}

/** A program can spoil the JSON that the library writes, by changing the built-in functions that write it. */
export function parseGuestJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw error instanceof SyntaxError ? new GuestError(error.message) : error;
  }
}

/** No standard names this error: Firefox says "too much recursion", and the others speak of the call stack. */
export function isStackOverflow(error: unknown): boolean {
  return error instanceof Error && /call stack size|too much recursion/i.test(error.message);
}
