import { fingerprint } from '../../../platform/storage/edit.ts';
import { progressId } from '../../../platform/storage/work.ts';
import { Observable } from '../../../platform/ui/signal.ts';
import { shownLesson } from '../../lesson/additions.ts';
import type { LessonSession } from '../../lesson/lesson-session.ts';
import { CallRefusal } from '../api/call-refusal.ts';
import { examIdOf } from '../api/exams.ts';
import type { CellState } from '../marking/hand-in.ts';
import { ignoreServerFailure } from '../api/call-server.ts';
import type { ClassroomLink } from './classroom-link.ts';
import { ownWork } from './own-work.ts';

/** `unknown-step`: the lesson came from a file or a link, and the server cannot check it. */
export type ServerVerdict = CellState | 'awaited' | 'unknown-step';

interface Check {
  readonly lesson: LessonSession;
  readonly checked: NonNullable<LessonSession['checked']>;
  verdict: ServerVerdict;
}

/** Has the server check each answer that the learner checks. The browser's own verdict is provisional. */
export class ServerVerdicts extends Observable {
  private last?: Check;

  constructor(private readonly link: ClassroomLink) {
    super();
    let stop: (() => void) | undefined;
    const followLesson = (): void => {
      const lesson = shownLesson.value;
      stop?.();
      stop = lesson && ownWork(link, lesson.work) && lesson.subscribe(() => this.follow(lesson));
    };
    shownLesson.subscribe(followLesson);
    followLesson();
    link.live.subscribe(() => {
      const { last } = this;
      if (link.live.status === 'open' && last?.verdict === 'awaited' && last.lesson.verdict)
        void this.ask(last);
    });
    link.live.onMessage((message) => {
      const { last } = this;
      if (message.type !== 'marked' || !last) return;
      const { lesson, checked } = last;
      const isOfStep = message.progressId === progressId(lesson.pack.id, lesson.step.id);
      if (isOfStep && message.fingerprint === fingerprint(checked.attempt.content))
        this.settle(last, message.state);
    });
  }

  /** On the answer whose verdict the lesson is showing. */
  of(lesson: LessonSession): ServerVerdict | undefined {
    const { last } = this;
    return lesson.verdict && last && last.checked === lesson.checked ? last.verdict : undefined;
  }

  private follow(lesson: LessonSession): void {
    const { checked } = lesson;
    if (!checked || checked === this.last?.checked || examIdOf(lesson.pack.id)) return;
    this.last = { lesson, checked, verdict: 'awaited' };
    this.notify();
    void this.ask(this.last);
  }

  /** Should this fail, the server still marks the answer when it arrives. */
  private async ask(check: Check): Promise<void> {
    const { link } = this;
    const { pack, step, work } = check.lesson;
    await work.autosave.flush();
    if (!(await link.sync.flush())) return;
    try {
      await link.call(
        'checkStep',
        { packId: pack.id, stepId: step.id },
        await link.ownersOf(work.autosave.id),
      );
    } catch (error) {
      if (error instanceof CallRefusal && error.code === 'not-found') this.settle(check, 'unknown-step');
      ignoreServerFailure(error);
    }
  }

  private settle(check: Check, verdict: ServerVerdict): void {
    check.verdict = verdict;
    this.notify();
  }
}
