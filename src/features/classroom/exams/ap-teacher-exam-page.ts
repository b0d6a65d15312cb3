import { html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { GraduationCap, Lock, LockOpen, Pencil, RefreshCw, TimerReset, Trash2 } from 'lucide';
import { Newest } from '../../../platform/newest.ts';
import { setTitle } from '../../../platform/ui/address.ts';
import { attempt, explainError } from '../../../platform/ui/dialog.ts';
import { ApElement } from '../../../platform/ui/element.ts';
import { button, icon, iconButton, notice } from '../../../platform/ui/parts.ts';
import { t } from '../../../platform/ui/settings.ts';
import { watch } from '../../../platform/ui/signal.ts';
import { formatMoment } from '../../../platform/ui/time.ts';
import {
  closingTime,
  examState,
  isUnderWay,
  type ExamDetails,
  type ExamState,
  type OfExam,
} from '../api/exams.ts';
import { gradesAddress } from '../room/addresses.ts';
import type { LiveRoom } from '../room/live-room.ts';
import { ask } from '../teacher/ask-dialog.ts';
import { classroomFrame } from '../teacher/classroom-frame.ts';
import { callAsTeacher } from '../teacher/sign-in.ts';
import { givenPacksText } from '../teacher/words/packs.ts';
import { askForSettings, askToEraseExam, askToOpen, minutesIn } from './exam-dialogs.ts';
import { limitsView } from './limits-view.ts';
import { sittingsView, type SittingActions } from './sittings-view.ts';
import { minutesLeft } from './time-left.ts';
import { askToUpdate } from './update-dialog.ts';
import { examStateText, examText, examUpdateText, exposureText } from './words/teacher.ts';

const REFRESH_MS = 3000;
const MORE_MINUTES = 5;

/** One test for its teacher: opening and closing, extra time, and how far each learner is. */
@customElement('ap-teacher-exam-page')
export class ApTeacherExamPage extends ApElement {
  @property({ attribute: false }) room!: LiveRoom;
  @property({ attribute: false }) exam!: ExamDetails;
  /** Why the last refresh failed. */
  @state() private failure?: unknown;
  private readonly requests = new Newest();
  private timer?: ReturnType<typeof setTimeout>;

  private readonly actions: SittingActions = {
    setExtraTime: (learnerId, field) =>
      attempt(() =>
        this.take(
          callAsTeacher('setExtraTime', { ...this.key, learnerId, minutes: minutesIn(field.value) ?? 0 }),
        ).catch((error: unknown) => {
          field.value = field.defaultValue;
          throw error;
        }),
      ),
    countLateWork: (learnerId, counts) =>
      attempt(() => this.take(callAsTeacher('countLateWork', { ...this.key, learnerId, counts }))),
  };

  constructor() {
    super();
    watch(this, () => this.room);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.refreshSoon();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.timer);
  }

  override render(): unknown {
    const { room, exam, failure } = this;
    const state = examState(exam, room.now);
    setTitle(`${exam.title} · ${room.state.classroom.name}`);
    return html`${classroomFrame(room.state.classroom, 'tests')}
      <div class="page classroom-page teacher-exam-page">
        <div class="row">
          <div class="grow">
            <h2>${exam.title}</h2>
            <p class="muted">
              <b role="status">${t(examStateText[state])}</b> · ${this.describeTime(state)}
              ${t(givenPacksText.steps, { count: exam.stepIds.length })}
            </p>
          </div>
          ${this.renderButtons(state)}
          ${button(t(examText.change), () => this.changeSettings(), { icon: Pencil, look: 'quiet' })}
          ${isUnderWay(state) ? nothing : button(t(examUpdateText.update), () => this.updateFromPack(), { icon: RefreshCw, look: 'quiet' })}
          ${iconButton(Trash2, t(examText.erase), () => askToEraseExam(exam))}
        </div>
        ${failure ? notice('error', `${explainError(failure)} ${t(examText.stale)}`) : nothing}
        ${exam.exposure && state !== 'closed' ? notice('warning', t(exposureText[exam.exposure])) : nothing}
        ${sittingsView(room, exam, this.actions)} ${limitsView()}
      </div>`;
  }

  private get key(): OfExam {
    return { classroomId: this.exam.classroomId, examId: this.exam.id };
  }

  private describeTime(state: ExamState): string {
    const end = closingTime(this.exam);
    if (end === undefined) return '';
    return `${state === 'open' ? minutesLeft(end - this.room.now) : formatMoment(end)} ·`;
  }

  private renderButtons(state: ExamState): unknown {
    const { exam, key } = this;
    const open = (): void =>
      askToOpen(exam, (minutes) => this.take(callAsTeacher('openExam', { ...key, minutes })));
    const close = (): void =>
      ask({ title: t(examText.close), warning: t(examText.closeWarning) }, () =>
        this.take(callAsTeacher('closeExam', key)),
      );
    const prolong = (): Promise<void> =>
      attempt(() => this.take(callAsTeacher('prolongExam', { ...key, minutes: MORE_MINUTES })));
    if (state === 'unopened') return button(t(examText.open), open, { icon: LockOpen, look: 'primary' });
    const grades = html`<a class="button primary" href=${gradesAddress(exam.classroomId, exam.id)}
      >${icon(GraduationCap)}${t(examText.grades)}</a
    >`;
    if (state !== 'open') return [grades, button(t(examText.reopen), open, { icon: LockOpen })];
    return [
      exam.closesAt === undefined
        ? nothing
        : button(t(examText.prolong, { count: MORE_MINUTES }), prolong, { icon: TimerReset }),
      button(t(examText.close), close, { icon: Lock, look: 'primary' }),
    ];
  }

  private updateFromPack(): Promise<void> {
    return attempt(() => askToUpdate(this.exam, (exam) => void this.take(Promise.resolve(exam))));
  }

  private changeSettings(): void {
    askForSettings(this.exam, [...this.room.state.seats.values()], (settings) =>
      this.take(callAsTeacher('changeExam', { ...this.key, ...settings })),
    );
  }

  /** The reply to an earlier request must not replace that to a later one. */
  private async take(request: Promise<ExamDetails>): Promise<void> {
    const signal = this.requests.begin();
    const exam = await request;
    if (signal.aborted) return;
    this.exam = exam;
    this.failure = undefined;
  }

  private refreshSoon(): void {
    const refresh = async (): Promise<void> => {
      await this.take(callAsTeacher('exam', this.key)).catch((error: unknown) => {
        this.failure = error;
      });
      if (this.isConnected) this.refreshSoon();
    };
    this.timer = setTimeout(() => void refresh(), REFRESH_MS);
  }
}
