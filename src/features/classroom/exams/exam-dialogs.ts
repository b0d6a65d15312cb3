import { html, nothing, render } from 'lit';
import { explainError, showDialog } from '../../../platform/ui/dialog.ts';
import { button, notice } from '../../../platform/ui/parts.ts';
import { t } from '../../../platform/ui/settings.ts';
import type { Exam, ExamDetails } from '../api/exams.ts';
import { CLASSROOM_LIMITS } from '../api/limits.ts';
import type { Named } from '../api/model.ts';
import '../teacher/ap-learner-picker.ts';
import type { ApLearnerPicker } from '../teacher/ap-learner-picker.ts';
import { ask, askToErase } from '../teacher/ask-dialog.ts';
import { tabAddress } from '../teacher/class-tabs.ts';
import { callAsTeacher } from '../teacher/sign-in.ts';
import { classroomsText } from '../teacher/words/classrooms.ts';
import { examText, exposureText } from './words/teacher.ts';

/** What is no number becomes one that the server refuses in its own words. */
export function minutesIn(typed: string): number | undefined {
  if (typed.trim() === '') return undefined;
  return /^\s*\d{1,9}\s*$/.test(typed) ? Number(typed) : -1;
}

export function askToOpen(
  { openedAt, exposure }: ExamDetails,
  open: (minutes?: number) => Promise<unknown>,
): void {
  const isAgain = openedAt !== undefined;
  ask(
    {
      title: t(isAgain ? examText.reopen : examText.open),
      warning: isAgain ? t(examText.reopenWarning) : exposure && t(exposureText[exposure]),
      field: { label: t(examText.length) },
    },
    (typed) => open(minutesIn(typed)),
  );
}

export function askToEraseExam({ id, classroomId, title, openedAt }: Exam): void {
  const erase = async (): Promise<void> => {
    await callAsTeacher('eraseExam', { classroomId, examId: id });
    location.replace(tabAddress(classroomId, 'tests'));
  };
  if (openedAt === undefined)
    ask({ title: t(examText.erase), warning: t(examText.eraseUnopened), isDangerous: true }, erase);
  else askToErase(t(examText.erase), t(examText.eraseWarning), title, erase);
}

/** Nothing changes before Save, so that nobody loses an open test while ticks are being moved. */
export function askForSettings(
  exam: Exam,
  learners: readonly Named[],
  save: (settings: Pick<Exam, 'title' | 'learnerIds'>) => Promise<unknown>,
): void {
  showDialog(t(examText.change), (close) => {
    const picker: ApLearnerPicker = Object.assign(
      document.createElement('ap-learner-picker') as ApLearnerPicker,
      {
        learners,
        value: exam.learnerIds,
        onChange(learnerIds?: readonly string[]) {
          picker.value = learnerIds;
        },
      },
    );
    const submit = async (event: SubmitEvent): Promise<void> => {
      event.preventDefault();
      const form = event.currentTarget as HTMLFormElement;
      const alert = form.querySelector('[role=alert]') as HTMLElement;
      render(nothing, alert);
      await save({ title: form.querySelector('input')?.value ?? '', learnerIds: picker.value }).then(
        close,
        (error: unknown) => render(notice('error', explainError(error)), alert),
      );
    };
    return html`<form class="stack" @submit=${submit}>
      <label class="labelled"
        >${t(examText.title)}<input
          class="field"
          maxlength=${CLASSROOM_LIMITS.nameLength}
          .value=${exam.title}
      /></label>
      ${picker}
      <div role="alert"></div>
      <div class="row">
        <span class="grow"></span>${button(t(classroomsText.cancel), close)}
        <button class="button primary">${t(examText.save)}</button>
      </div>
    </form>`;
  });
}
