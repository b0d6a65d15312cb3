import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { Newest } from '../newest.ts';

export interface Asking<Question> {
  /** What makes a question a new one, where that is not its identity. */
  readonly keyOf?: (question: Question) => unknown;
  /** How long a question must stand before it replaces an answer that is showing. */
  readonly pauseMs?: number;
}

/** Keeps an element's slow answer up to date with a changing question. It asks one at a time, and skips those that went by. */
export class NewestAnswer<Question, Answer> implements ReactiveController {
  value?: Answer;
  private readonly newest = new Newest();
  private asked?: { readonly key: unknown };
  private answering?: Promise<Answer>;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly question: () => Question,
    /** Must not reject. */
    private readonly answer: (question: Question) => Promise<Answer>,
    private readonly asking: Asking<Question> = {},
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    this.host.requestUpdate();
  }

  hostUpdate(): void {
    const { keyOf, pauseMs = 0 } = this.asking;
    const question = this.question();
    const key = keyOf ? keyOf(question) : question;
    if (this.asked && key === this.asked.key) return;
    this.asked = { key };
    this.newest.beginAfter(this.value === undefined ? 0 : pauseMs, (signal) => this.ask(question, signal));
  }

  hostDisconnected(): void {
    this.newest.cancel();
    this.asked = undefined;
  }

  private async ask(question: Question, signal: AbortSignal): Promise<void> {
    await this.answering;
    if (signal.aborted) return;
    this.answering = this.answer(question);
    const value = await this.answering;
    if (signal.aborted) return;
    this.value = value;
    this.host.requestUpdate();
  }
}
