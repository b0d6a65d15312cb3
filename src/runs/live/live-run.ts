import { ConsoleLog } from '../../../sandbox/console-log.ts';
import { identityOf } from '../../../sandbox/driver.ts';
import { LIMITS } from '../../../sandbox/limits.ts';
import { SharedInbox } from '../../../sandbox/live/inbox.ts';
import { isReply, type Action, type Input, type Recording } from '../../../sandbox/recording.ts';
import type { Source } from '../../language/source.ts';
import type { WorkerHandle } from '../../platform/workers/job-protocol.ts';
import { firstUpdate } from './first-update.ts';
import type { Breaks, LiveRequest, LiveUpdate } from './protocol.ts';
import type { WorkerPool } from './worker-pool.ts';

/** A program running in real time, as the page sees it. */
export class LiveRun {
  latest: LiveUpdate = firstUpdate();
  readonly log = new ConsoleLog(LIMITS.pageConsole);
  isOver = false;
  /** Set when the Worker itself failed, because its script could not be fetched or our own code threw. */
  crash?: Error;

  private readonly inputs: Input[];
  private worker?: WorkerHandle<LiveRequest>;
  private inbox?: SharedInbox;
  /** Actions given to the present Worker that it has not yet taken, and how many it has. */
  private untaken: Action[] = [];
  private taken = 0;
  private held: readonly Action[] = [];
  private isBlocked = false;
  /** Replies that came while an earlier one was on its way, each with the question that its player saw. */
  private hasty: { readonly reply: Action; readonly question: string }[] = [];

  /** With a `turn`, the run goes on from that moment of the recording. */
  constructor(
    private readonly pool: WorkerPool,
    readonly source: Source,
    private readonly start: Recording,
    private readonly onChange: () => void,
    turn = 0,
    private breaks?: Breaks,
  ) {
    this.inputs = [...start.inputs];
    this.launch(turn, []);
  }

  get recording(): Recording {
    return { ...this.start, inputs: [...this.inputs] };
  }

  get hasInput(): boolean {
    return this.inputs.length > 0;
  }

  get inputCount(): number {
    return this.inputs.length;
  }

  /** What has been done and is not in the recording yet. */
  get pending(): Action[] {
    return [...this.held, ...this.untaken];
  }

  act(action: Action): void {
    if (this.isOver) return;
    const { listensToKeys, listensToClicks, readsHeldKeys, question } = this.latest;
    if (isReply(action) && this.untaken.some(isReply)) {
      if (question) this.hasty.push({ reply: action, question: identityOf(question) });
      return;
    }
    const isIgnored =
      (action.kind === 'key' && !listensToKeys) ||
      (action.kind === 'release' && !readsHeldKeys) ||
      (action.kind === 'click' && !listensToClicks);
    if (this.isBlocked && isIgnored) return;
    if (this.inbox && !this.inbox.put(action)) return;
    this.untaken.push(action);
    if (this.isBlocked) this.handOver();
    else if (!this.inbox) this.worker?.post({ type: 'action', action });
  }

  /** Breakpoints are compiled in, so new ones take a new Worker. */
  breakAt(lines: readonly number[]): void {
    if (this.isOver) return;
    this.breaks = { lines, fromTurn: this.latest.turn + 1 };
    this.handOver();
  }

  stop(): void {
    this.isOver = true;
    this.worker?.terminate();
    this.worker = undefined;
    this.pool.refillSoon();
  }

  /** Hands the run to a fresh Worker, which replays it up to the last moment seen and then takes the actions. */
  private handOver(): void {
    this.worker?.terminate();
    this.launch(this.latest.turn, this.pending);
  }

  private launch(turn: number, actions: readonly Action[]): void {
    // The request may leave later, and must not take along what is added meanwhile.
    this.untaken = [...actions];
    this.held = [];
    this.taken = 0;
    // The Worker that was ended may have taken some of these from the old inbox.
    this.inbox = this.pool.sharesMemory ? new SharedInbox() : undefined;
    for (const action of actions) this.inbox?.put(action);
    this.isBlocked = false;
    this.worker = this.pool.take((news) => this.hear(news));
    const { source, recording, inbox } = this;
    this.worker.post({
      type: 'start',
      source,
      recording,
      turn,
      actions,
      breaks: this.breaks,
      origin: this.latest.origin,
      inbox: inbox?.buffer,
    });
  }

  private hear(news: LiveUpdate | Error): void {
    if (news instanceof Error) {
      console.error(news);
      this.crash = news;
      this.isOver = true;
      this.worker?.terminate();
      return this.onChange();
    }
    this.latest = news;
    for (const { text, index } of news.lines) this.log.add(text, index);
    for (const input of news.inputs) this.inputs.push(input);
    this.untaken = this.untaken.slice(news.taken - this.taken);
    this.taken = news.taken;
    this.held = news.held;
    this.isBlocked = news.isBlocked;
    if (news.isRefining) this.isOver = true;
    else if (news.state === 'ended') this.stop();
    else if (this.isBlocked && this.untaken.length > 0) this.handOver();
    this.passOnHastyReply();
    this.onChange();
    this.pool.refillSoon();
  }

  /** A second click on a choice counts if the same question comes next, and must not answer another. */
  private passOnHastyReply(): void {
    if (this.untaken.some(isReply)) return;
    const { question } = this.latest;
    const next = this.hasty.shift();
    if (question && next?.question === identityOf(question)) this.act(next.reply);
    else this.hasty = [];
  }
}
