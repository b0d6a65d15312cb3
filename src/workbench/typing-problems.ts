import type { Problem } from '../language/problem.ts';
import type { Source } from '../language/source.ts';
import type { Editor } from './editor/editor.ts';
import type { WorkSession } from './work-session.ts';
import type { LanguageJobs } from '../language/jobs.ts';
import { backgroundRunner } from '../platform/workers/background-runner.ts';
import { noAnswer } from '../platform/workers/job-runner.ts';

const PAUSE_MS = 500;
const TIME_LIMIT_MS = 10_000;

/** Not the assistant's Worker, so that suggestions never wait for a long program to be checked. */
const jobs = backgroundRunner<LanguageJobs>(TIME_LIMIT_MS);

/** Marks mistakes while the learner types. Those of the line being typed wait until the caret leaves it. */
export class TypingProblems {
  private readonly unsubscribe: () => void;
  private timer?: ReturnType<typeof setTimeout>;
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
    clearTimeout(this.timer);
    this.text = this.problems = undefined;
  }

  private followText(): void {
    const { source } = this.session;
    if (source.text === this.text) return;
    this.text = source.text;
    this.problems = undefined;
    this.typedLine = this.editor.caretLine;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.check(source), PAUSE_MS);
  }

  private async check(source: Source): Promise<void> {
    const problems = await jobs.run('mistakes', source).catch(noAnswer);
    if (source.text !== this.text) return;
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
