import type { IncomingMessage, ServerResponse } from 'node:http';
import readBody from 'raw-body';
import { CallRefusal } from '../../features/classroom/api/call-refusal.ts';
import { API_PATH, REFUSAL_STATUS, type CallReply } from '../../features/classroom/api/calls.ts';
import { CLASSROOM_LIMITS } from '../../features/classroom/api/limits.ts';
import { phrase } from '../../platform/i18n/message.ts';
import { UserError } from '../../platform/i18n/user-error.ts';
import { TokenBucket } from '../relay/token-bucket.ts';
import { isOwnPage } from '../relay/upgrade.ts';
import { callerOf, requireOwnSubjects } from './access.ts';
import { Download } from './backup/download.ts';
import { notFound, type Services } from './calls/call.ts';
import { CALLS, FILE_CALLS, type Call } from './calls/table.ts';
import { explainFailure } from './store/database.ts';
import type { SignedIn } from './store/people.ts';
import { apiRefusalText } from './words/refusals.ts';

const ROUTES = new Map(Object.entries({ ...CALLS, ...FILE_CALLS }));

function sendReply(response: ServerResponse, reply: CallReply<unknown>): void {
  const status = 'refused' in reply ? REFUSAL_STATUS[reply.refused] : 200;
  response
    .writeHead(status, { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' })
    .end(JSON.stringify(reply));
}

export function sendRefusal(response: ServerResponse, refusal: CallRefusal): void {
  // A browser that is still sending would otherwise never read the answer.
  response.req.resume();
  sendReply(response, { refused: refusal.code, phrase: refusal.phrase });
}

function invalid(): CallRefusal {
  return new CallRefusal('invalid', phrase(apiRefusalText.invalid));
}

function mostBytes({ isLarge }: Call, caller: SignedIn | undefined): number {
  if (!caller) return CLASSROOM_LIMITS.signInRequestBytes;
  return isLarge ? CLASSROOM_LIMITS.requestBytes[caller.role] : CLASSROOM_LIMITS.smallRequestBytes;
}

/** Answers the requests under `API_PATH`. */
export class CallHandler {
  private readonly rates = new Map<string, { requests: TokenBucket; bytes: TokenBucket }>();

  constructor(
    private readonly services: Services,
    private readonly onError: (error: unknown) => void,
  ) {}

  async answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    try {
      const result = await this.perform(request);
      if (result instanceof Download) await result.sendTo(response, this.onError);
      else sendReply(response, { result: result ?? null });
    } catch (error) {
      sendRefusal(response, this.refusalFor(error));
    }
  }

  private async perform(request: IncomingMessage): Promise<unknown> {
    const { store } = this.services;
    const name = request.url?.slice(`/${API_PATH}`.length) ?? '';
    const call = ROUTES.get(name);
    if (request.method !== 'POST' || !call) throw notFound();
    if (!isOwnPage(request)) throw new CallRefusal('forbidden', phrase(apiRefusalText.forbidden));
    const body = await this.bodyOf(request, call, callerOf(store, request, call.access));
    const run = (): unknown => this.run(request, call, body);
    return call.isFrequent ? store.commits.run(run) : run();
  }

  private run(request: IncomingMessage, call: Call, body: unknown): unknown {
    const { store } = this.services;
    // They may have been signed out while the body came.
    const caller = callerOf(store, request, call.access);
    const input = call.input.safeParse(body);
    if (!input.success) throw invalid();
    requireOwnSubjects(store, caller, input.data);
    return call.run(input.data, { ...this.services, caller, address: request.socket.remoteAddress ?? '' });
  }

  private async bodyOf(request: IncomingMessage, call: Call, caller: SignedIn | undefined): Promise<unknown> {
    const limit = mostBytes(call, caller);
    const length = request.headers['content-length'];
    if (caller) this.spend(caller.id, Math.min(limit, Number(length ?? limit)));
    if (call.isUpload) return request;
    try {
      return JSON.parse(await readBody(request, { limit, length, encoding: true }));
    } catch (error) {
      if ((error as { type?: string }).type !== 'entity.too.large') throw invalid();
      throw new CallRefusal('too-large', phrase(apiRefusalText.tooLarge, { kilobytes: limit / 1024 }));
    }
  }

  private spend(personId: string, bytes: number): void {
    const now = performance.now();
    const rate = this.rates.get(personId) ?? {
      requests: new TokenBucket(CLASSROOM_LIMITS.requests, now),
      bytes: new TokenBucket(CLASSROOM_LIMITS.uploadBytes, now),
    };
    this.rates.set(personId, rate);
    if (!rate.requests.spend(now) || !rate.bytes.spend(now, bytes))
      throw new CallRefusal('slow-down', phrase(apiRefusalText.tooFast));
  }

  private refusalFor(error: unknown): CallRefusal {
    if (error instanceof CallRefusal) return error;
    if (error instanceof UserError) return new CallRefusal('invalid', error.phrase);
    this.onError(error);
    const explained = explainFailure(error);
    return explained instanceof CallRefusal
      ? explained
      : new CallRefusal('internal', phrase(apiRefusalText.internal));
  }
}
