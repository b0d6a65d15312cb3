/** Sent by the page. */
interface Question<Request> {
  readonly id: number;
  readonly request: Request;
}

/** Sent by the Worker: `'ready'` once, when its code has loaded, then one answer to each question. */
type Answer<Reply> = 'ready' | { readonly id: number; readonly reply: Reply };

export type Outcome<Reply> = { readonly reply: Reply } | { readonly failure: 'slow' | 'broken' };

/** The Worker's side. */
export function answerWith<Request, Reply>(answer: (request: Request) => Reply | Promise<Reply>): void {
  const send = (message: Answer<Reply>): void => postMessage(message);
  addEventListener('message', ({ data: { id, request } }: MessageEvent<Question<Request>>) => {
    Promise.resolve(answer(request)).then((reply) => send({ id, reply }), reportError);
  });
  send('ready');
}

/** Asks a Worker that starts when first needed, and is replaced when it fails or takes too long. */
export class WorkerClient<Request, Reply> {
  private worker: Worker | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private ready = false;
  private lastId = 0;
  private readonly waiting = new Map<number, (outcome: Outcome<Reply>) => void>();

  constructor(
    private readonly createWorker: () => Worker,
    private readonly timeLimit: number,
  ) {}

  ask(request: Request): Promise<Outcome<Reply>> {
    return new Promise((resolve) => {
      const question: Question<Request> = { id: ++this.lastId, request };
      this.worker ??= this.start();
      this.worker.postMessage(question);
      this.waiting.set(question.id, resolve);
      if (this.waiting.size === 1) this.restartClock();
    });
  }

  private start(): Worker {
    const worker = this.createWorker();
    worker.onerror = () => this.giveUp('broken');
    worker.onmessage = ({ data }: MessageEvent<Answer<Reply>>) => {
      if (data === 'ready') {
        this.ready = true;
      } else {
        this.waiting.get(data.id)?.({ reply: data.reply });
        this.waiting.delete(data.id);
      }
      this.restartClock();
    };
    return worker;
  }

  /** The clock waits for the Worker to load, so that a slow network is not blamed on the program. */
  private restartClock(): void {
    clearTimeout(this.timer);
    if (this.ready && this.waiting.size > 0)
      this.timer = setTimeout(() => this.giveUp('slow'), this.timeLimit);
  }

  private giveUp(failure: 'slow' | 'broken'): void {
    clearTimeout(this.timer);
    this.worker?.terminate();
    this.worker = undefined;
    this.ready = false;
    for (const resolve of this.waiting.values()) resolve({ failure });
    this.waiting.clear();
  }
}
