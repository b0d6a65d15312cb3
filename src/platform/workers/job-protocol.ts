import type { Phrase } from '../i18n/message.ts';
import type { JobName } from '../../app/jobs.ts';

/** From the page or the command to a job Worker. */
export interface JobRequest {
  readonly wasm: WebAssembly.Module;
  readonly name: JobName;
  readonly input: unknown;
}

/** From a job Worker. Any number of `working` come before one of the others. */
export type JobReply =
  | { readonly type: 'working'; readonly progress?: number }
  | { readonly type: 'done'; readonly result: unknown }
  | { readonly type: 'refused'; readonly phrase: Phrase }
  | { readonly type: 'failed'; readonly message: string };

/** A Worker of the browser or of Node, from the outside. */
export interface WorkerHandle<Request> {
  post(request: Request): void;
  terminate(): void;
}

export type SpawnWorker<Request, Reply> = (
  onReply: (reply: Reply) => void,
  onCrash: (error: Error) => void,
) => WorkerHandle<Request>;
