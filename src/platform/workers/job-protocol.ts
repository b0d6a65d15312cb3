import type { BusyLine } from '../../../sandbox/loop-state.ts';
import type { Phrase } from '../i18n/message.ts';

export type ReportProgress = (share: number) => void;

/** What a job can use inside its Worker. */
export interface JobContext {
  /** What the runner's `loadSetup` gave. */
  readonly setup: unknown;
  readonly report: ReportProgress;
  /** Tells the runner that the job is not stuck. Cheap enough to call often. */
  readonly showLife: (busyLine?: BusyLine) => void;
}

/** Jobs by name. A Worker imports the table, and a runner only its type. */
export type JobTable = Record<string, (input: never, context: JobContext) => unknown>;

/** From the page or the command to a job Worker. */
export interface JobRequest {
  readonly name: string;
  readonly input: unknown;
  readonly setup?: unknown;
}

/** From a job Worker. At least one `working` comes before one of the others. */
export type JobReply =
  | { readonly type: 'working'; readonly progress?: number; readonly busyLine?: BusyLine }
  | { readonly type: 'done'; readonly result: unknown }
  | { readonly type: 'refused'; readonly phrase: Phrase }
  | { readonly type: 'out-of-time' }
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
