import type { Locale } from '../../../../platform/i18n/locale.ts';
import { Observable } from '../../../../platform/ui/signal.ts';
import type { TeacherMark } from '../../api/grades.ts';
import { checkedMark, readPoints, writeNumber } from './marks.ts';

type Keep = (mark: Pick<TeacherMark, 'points' | 'comment'>) => Promise<void>;

/** A mark as it is being typed. */
export class MarkDraft extends Observable {
  points = '';
  comment = '';
  /** Nothing while what is typed has not been sent. */
  status?: 'saving' | 'saved' | 'wrong' | 'failed';
  error?: unknown;
  /** It was given for another answer than the one that is shown. */
  isOutdated = false;
  /** The last save, once it is over. */
  settled: Promise<void> = Promise.resolve();
  private isChanged = false;

  constructor(
    readonly worth: number,
    private readonly keep: Keep,
  ) {
    super();
  }

  get isUnsaved(): boolean {
    return this.isChanged || this.status === 'saving';
  }

  startFrom({ points, comment = '' }: TeacherMark, locale: Locale, isOutdated = false): this {
    return Object.assign(this, {
      points: points === undefined ? '' : writeNumber(points, locale),
      comment,
      isOutdated,
    });
  }

  /** The same mark, to be kept for someone else from now on. */
  copyFor(keep: Keep): MarkDraft {
    const { points, comment, isOutdated, isChanged, status, error } = this;
    return Object.assign(new MarkDraft(this.worth, keep), {
      points,
      comment,
      isOutdated,
      isChanged,
      status,
      error,
    });
  }

  edit(change: Partial<Pick<MarkDraft, 'points' | 'comment'>>): void {
    Object.assign(this, change, { isChanged: true, status: undefined });
    this.notify();
  }

  /** Gives false where what is typed is no mark. `isConfirmed` saves an outdated one that was not changed. */
  save(isConfirmed = false): boolean {
    if (!this.isChanged && !(isConfirmed && this.isOutdated)) return true;
    try {
      const mark = checkedMark({ points: readPoints(this.points), comment: this.comment }, this.worth);
      this.isChanged = false;
      this.status = 'saving';
      const saving: Promise<void> = this.keep(mark ?? {}).then(
        () => this.finish(saving, { status: 'saved', isOutdated: false }),
        (error: unknown) => this.finish(saving, { status: 'failed', error, isChanged: true }),
      );
      this.settled = saving;
    } catch (error) {
      Object.assign(this, { status: 'wrong', error });
    }
    this.notify();
    return this.status === 'saving';
  }

  /** What was typed or saved since is not what this save was about. */
  private finish(saving: Promise<void>, outcome: object): void {
    if (saving !== this.settled || this.status !== 'saving') return;
    Object.assign(this, outcome);
    this.notify();
  }
}
