import type { Problem } from '../language/problem.ts';
import type { Source } from '../language/source.ts';
import type { Editor } from './editor/editor.ts';
import type { WorkSession } from './work-session.ts';
import type { LanguageJobs } from '../language/jobs.ts';
import { backgroundRunner } from '../platform/workers/background-runner.ts';
import { noAnswer } from '../platform/workers/job-runner.ts';
import { Newest } from '../platform/newest.ts';

const PAUSE_MS = 500;
const TIME_LIMIT_MS = 10_000;

/** Not the assistant's Worker, so that suggestions never wait for a long program to be checked. */
const jobs = backgroundRunner<LanguageJobs>(TIME_LIMIT_MS);

/** Marks mistakes while the learner types. Those of the line being typed wait until the caret leaves it. */
export class TypingProblems {
  private readonly unsubscribe: () => void;
  private readonly checks = new Newest();
  private text?: string;
  private typedLine?: number;
  /** Those of `text`, once they are known. */
  private problems?: readonly Problem[];

  constructor(
    private readonly session: WorkSession,
    private readonly editor: Editor,
  ) {
    this.unsubscribe = session.subscribe(() => this.followText());
    this.followText();
  }

  followCaret(): void {
    if (this.typedLine === undefined || this.typedLine === this.editor.caretLine) return;
    this.typedLine = undefined;
    this.mark();
  }

  dispose(): void {
    this.unsubscribe();
    this.checks.cancel();
    this.problems = undefined;
  }

  private followText(): void {
    const { source } = this.session;
    if (source.text === this.text) return;
    this.text = source.text;
    this.problems = undefined;
    this.typedLine = this.editor.caretLine;
    this.checks.beginAfter(PAUSE_MS, (signal) => this.check(source, signal));
  }

  private async check(source: Source, signal: AbortSignal): Promise<void> {
    const problems = await jobs.run('mistakes', source).catch(noAnswer);
    if (signal.aborted) return;
    this.problems = problems ?? [];
    this.mark();
  }

  private mark(): void {
    const { problems, typedLine = Infinity } = this;
    // Half a statement often stops the parser only on a later line.
    const isOfTypedLine = ({ line, details }: Problem): boolean =>
      details ? line >= typedLine : line === typedLine;
    if (problems)
      this.editor.markProblems(
        'typing',
        problems.filter((problem) => !isOfTypedLine(problem)),
      );
  }
}
