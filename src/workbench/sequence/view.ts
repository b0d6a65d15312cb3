import { Observable } from '../../platform/ui/signal.ts';
import type { Trace } from '../../runs/debug/trace.ts';
import { lastSent, Outline, type Message, type Position } from './outline.ts';
import { PAGE_ROWS, pageOf, type Page } from './page.ts';

/** The part of a trace that a reader has chosen to look at. */
export class SequenceView extends Observable {
  readonly outline: Outline;
  depth: number;
  levels: number;
  /** Only this call is shown, with those inside it. */
  root?: number;
  messages: readonly Message[] = [];
  pageNumber = 0;
  page!: Page;
  private readonly chosen = new Map<number, boolean>();

  constructor(trace: Trace, depth?: number) {
    super();
    this.outline = new Outline(trace);
    this.levels = this.outline.levels();
    this.depth = Math.min(depth ?? this.outline.fittingDepth(), this.levels);
    this.refold(0);
  }

  get pageCount(): number {
    return Math.ceil(this.messages.length / PAGE_ROWS);
  }

  setDepth(depth: number): void {
    this.depth = Math.max(1, Math.min(depth, this.levels));
    this.chosen.clear();
    this.refold(this.page.messages[0]?.event ?? 0);
  }

  setUnfolded({ index, call }: Message, isUnfolded: boolean): void {
    this.chosen.set(index, isUnfolded);
    this.refold(call.start.event);
  }

  /** Without a call, the whole run. */
  showOnly(root: number | undefined): void {
    const left = this.outline.trace.calls[this.root ?? -1];
    this.root = root;
    this.levels = this.outline.levels(root);
    this.depth = this.outline.fittingDepth(root);
    this.chosen.clear();
    this.refold(left?.start.event ?? 0);
  }

  turnTo(pageNumber: number): void {
    this.pageNumber = Math.max(0, Math.min(pageNumber, this.pageCount - 1));
    this.page = pageOf(this.outline, this.messages, this.pageNumber);
    this.notify();
  }

  /** Turns to the page that has this moment. */
  follow(position: Position): void {
    const index = this.indexAt(position);
    const pageNumber = Math.floor(index / PAGE_ROWS);
    if (index >= 0 && pageNumber !== this.pageNumber) this.turnTo(pageNumber);
  }

  /** The row of this page with the last message sent by that moment, or -1. */
  rowAt(position: Position): number {
    const row = this.indexAt(position) - this.pageNumber * PAGE_ROWS;
    return row >= 0 && row < PAGE_ROWS ? row : -1;
  }

  private indexAt(position: Position): number {
    const { calls, isCut } = this.outline.trace;
    const end = calls[this.root ?? -1]?.end ?? (isCut ? calls.at(-1)?.start : undefined);
    const { step, event } = position;
    const isPastEnd = end && (event === undefined ? end.steps < step : end.event < event);
    return isPastEnd ? -1 : lastSent(this.messages, position);
  }

  /** Stays on the page that has this event. */
  private refold(event: number): void {
    const { depth, chosen, root } = this;
    this.messages = this.outline.messages({ depth, chosen, root });
    this.turnTo(Math.floor(lastSent(this.messages, { step: 0, event }) / PAGE_ROWS));
  }
}
