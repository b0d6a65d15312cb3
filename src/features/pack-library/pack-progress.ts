import type { PackCover } from '../../packs/pack.ts';
import { progressId, type Pass, type Progress } from '../../platform/storage/work.ts';

/**
 * What has become of a pass. It is `due` when the step's checks have changed, and `outdated` once it has failed the new
 * ones. It is `unconfirmed` when release 1 noted it, and no text that was kept passes.
 */
export type Standing = 'passed' | 'due' | 'outdated' | 'unconfirmed';

/** How far a learner is in one pack. Its counts leave practice out. */
export class PackProgress {
  private readonly byStep: Map<string, Progress>;
  private readonly required: readonly string[];

  constructor(
    private readonly cover: Pick<
      PackCover,
      'id' | 'stepIds' | 'teacherStepIds' | 'practiceStepIds' | 'forTest'
    >,
    all: readonly Progress[] = [],
    private readonly hasSameChecks: (stepId: string, pass: Pass) => boolean = () => true,
  ) {
    this.byStep = new Map(all.map((step) => [step.id, step]));
    this.required = cover.stepIds.filter((id) => !cover.practiceStepIds?.includes(id));
  }

  of(stepId: string): Progress | undefined {
    return this.byStep.get(progressId(this.cover.id, stepId));
  }

  standing(stepId: string): Standing | undefined {
    const { passedAt, pass } = this.of(stepId) ?? {};
    if (passedAt === undefined || this.cover.forTest) return undefined;
    if (!pass) return 'passed';
    if (!pass.holds) return pass.content ? 'outdated' : 'unconfirmed';
    return this.hasSameChecks(stepId, pass) ? 'passed' : 'due';
  }

  /** A pass counts until it is known to fail. */
  isPassed(stepId: string): boolean {
    const standing = this.standing(stepId);
    return standing !== undefined && standing !== 'outdated';
  }

  count(...standings: readonly Standing[]): number {
    return this.required.filter((id) => standings.some((one) => one === this.standing(id))).length;
  }

  get passed(): number {
    return this.required.filter((id) => this.isPassed(id)).length;
  }

  /** How many steps can be passed. */
  get passable(): number {
    return this.required.filter((id) => !this.cover.teacherStepIds?.includes(id)).length;
  }

  get visitedAt(): number {
    return Math.max(0, ...this.cover.stepIds.map((id) => this.of(id)?.visitedAt ?? 0));
  }

  /** The required step visited last or, if that is passed, the next one that is not. Nothing once all are passed. */
  get resumeAt(): string | undefined {
    const { teacherStepIds = [] } = this.cover;
    const stepIds = this.required;
    const visits = stepIds.map((id) => this.of(id)?.visitedAt ?? 0);
    const last = visits.indexOf(Math.max(...visits));
    const open = [...stepIds.slice(last), ...stepIds].filter((id) => !this.isPassed(id));
    // A step for the teacher never passes, so it holds the learner only while they are at it and others remain.
    const next = open.find((id) => !teacherStepIds.includes(id) || !this.of(id));
    return next && open[0] === stepIds[last] ? open[0] : next;
  }
}
