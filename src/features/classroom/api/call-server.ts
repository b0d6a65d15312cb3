import { phrase } from '../../../platform/i18n/message.ts';
import { UserError } from '../../../platform/i18n/user-error.ts';
import { CallRefusal } from './call-refusal.ts';
import { API_PATH, type CallInput, type CallName, type CallReply, type CallResult } from './calls.ts';
import { apiText } from './words.ts';

const TIMEOUT_MS = 60_000;

/** No class server answered. What was asked may or may not have been done. */
export class ServerAway extends UserError {
  constructor() {
    super(phrase(apiText.away));
  }
}

/** For what nobody waits on. The header already says when the server is away, or refuses. */
export function ignoreServerFailure(error: unknown): undefined {
  if (error instanceof ServerAway || error instanceof CallRefusal) return undefined;
  throw error;
}

export interface Caller {
  readonly token?: string;
  /** The site's address, for whoever is not one of its pages. */
  readonly base?: string;
}

/** Rejects with a `CallRefusal` or with `ServerAway`. */
export async function callServer<Name extends CallName>(
  name: Name,
  input: CallInput<Name>,
  { token, base = '' }: Caller = {},
): Promise<CallResult<Name>> {
  const response = await fetch(base + API_PATH + name, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...(token && { Authorization: `Bearer ${token}` }) },
    body: JSON.stringify(input),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(serverAway);
  return resultOf(response);
}

export function serverAway(): never {
  throw new ServerAway();
}

export async function resultOf<Result>(response: Response): Promise<Result> {
  const reply = (await response.json().catch(serverAway)) as CallReply<Result> | null;
  // A proxy or a file host may answer in JSON of its own.
  if (typeof reply !== 'object' || reply === null) throw new ServerAway();
  if ('result' in reply) return reply.result;
  throw 'refused' in reply ? new CallRefusal(reply.refused, reply.phrase) : new ServerAway();
}
