import { phrase, type Phrase } from '../platform/i18n/message.ts';
import { proofText } from './words/packs.ts';
import type { Content } from '../platform/storage/work.ts';
import { sourceOf } from './exercise.ts';
import type { PackIssue, Step } from './pack.ts';
import type { Verdict } from './verdict.ts';
import type { Judging } from './judging/judge.ts';
import type { StepJudge } from './step-kind.ts';
import { problemsOf } from './judging/run-problems.ts';

function reasonOf({ failure }: Verdict): Phrase {
  const what = failure?.what ?? phrase(proofText.passes);
  return failure?.replay?.keys ? phrase(proofText.afterKeys, { keys: failure.replay.keys, what }) : what;
}

/** One step while it is tried as its learners will try it, and what has been found wrong. */
export class StepProof<Settings = unknown> {
  readonly issues: PackIssue[] = [];

  constructor(
    readonly step: Step,
    readonly judging: Judging<Settings>,
    private readonly judge: StepJudge,
  ) {}

  /** Without a file, the fault is in `step.yaml`. */
  note(file: string | undefined, what: Phrase, line = 1): void {
    this.issues.push({ file: file ?? `${this.step.id}/step.yaml`, line, what });
  }

  /** `field` is one of `step.yaml`, such as `ask.value`. */
  noteField(field: string, what: Phrase): void {
    this.issues.push({ file: `${this.step.id}/step.yaml`, line: 1, field, what });
  }

  /** Runs an answer, and notes its first error or warning. */
  async noteProblems(file: string | undefined, answer: Content, keys = ''): Promise<void> {
    const { sandbox, exercise } = this.judging;
    const [problem] = await problemsOf(sandbox, sourceOf(exercise, answer), keys);
    if (problem) this.note(file, problem.what, problem.file ? 1 : problem.line);
  }

  /** The solution and the alternatives must pass, and the starter must not. */
  async tryAnswers(afterPassing?: (file: string, answer: Content) => Promise<void>): Promise<void> {
    const { step } = this;
    const { solution, alternatives, starter } = this.judging.exercise;
    for (const { file, answer } of [{ file: step.solution, answer: solution }, ...alternatives]) {
      const verdict = await this.grade(answer);
      const failure = { check: verdict.checksPassed + 1, reason: reasonOf(verdict) };
      if (verdict.passed) await afterPassing?.(file, answer);
      else this.note(file, phrase(proofText.rightAnswerFails, failure));
    }
    const start = await this.grade(starter);
    if (start.passed) this.note(step.starter, phrase(proofText.starterPasses));
    else if (start.failure?.mistake !== undefined)
      this.note(step.starter, phrase(proofText.starterIsMistake, { number: start.failure.mistake + 1 }));
  }

  /** Each known mistake must get its own message. */
  async tryMistakes(): Promise<void> {
    for (const [index, { file, answer }] of this.judging.exercise.mistakes.entries()) {
      const verdict = await this.grade(answer);
      const got = verdict.failure?.mistake;
      const number = index + 1;
      if (verdict.passed) this.note(file, phrase(proofText.mistakePasses, { number }));
      else if (got === undefined)
        this.note(file, phrase(proofText.mistakeUnrecognised, { number, reason: reasonOf(verdict) }));
      else if (got !== index) this.note(file, phrase(proofText.mistakesAlike, { number, other: got + 1 }));
    }
  }

  grade(answer: Content): Promise<Verdict> {
    return this.judge.grade(answer, this.judging);
  }
}
