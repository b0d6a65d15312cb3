import { customElement, property } from 'lit/decorators.js';
import type { PropertyValues } from 'lit';
import type { Problem } from '../../language/problem.ts';
import { ApElement } from '../../platform/ui/element.ts';
import { watch } from '../../platform/ui/signal.ts';
import { problemCard } from '../../workbench/stage/problem-card.ts';
import type { WorkSession } from '../../workbench/work-session.ts';
import { isRoomy } from './task.ts';

/** The error at which a check stopped. Where the run beside it met the same one, the console leaves the telling to this. */
@customElement('ap-verdict-problem')
export class ApVerdictProblem extends ApElement {
  @property({ attribute: false }) work!: WorkSession;
  @property({ attribute: false }) problem!: Problem;
  /** The text above has said what is wrong. */
  @property({ attribute: false }) isTold = false;
  /** Whoever runs the program again is looking at the console. */
  private runOfCheck?: number;

  constructor() {
    super();
    watch(this, () => this.work);
    watch(this, () => isRoomy);
    watch(
      this,
      () => this.work.runner,
      () => this.work.runner.progress,
    );
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.work.setToldRun(undefined);
  }

  /** Only the run's own has a fix that fits the editor's text, since a check may change values in it. */
  private get sameInRun(): Problem | undefined {
    const { file, line, what } = this.problem;
    const error = this.work.runner.latest.problems.find(({ severity }) => severity === 'error');
    const isSame = error?.line === line && error.file === file;
    return isSame && JSON.stringify(error.what) === JSON.stringify(what) ? error : undefined;
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('problem')) this.runOfCheck = this.work.runner.starts;
  }

  override render(): unknown {
    return problemCard(this.sameInRun ?? this.problem, this.work, this.isTold);
  }

  protected override updated(): void {
    // On a phone the console has a tab of its own, and is never seen with the verdict.
    if (this.isConnected) this.work.setToldRun(isRoomy.value && this.sameInRun ? this.runOfCheck : undefined);
  }
}
