import { t } from '../../../platform/ui/settings.ts';
import { formatMoment } from '../../../platform/ui/time.ts';
import { MINUTE_MS, type LearnerExam } from '../api/exams.ts';
import type { LearnerExams } from './learner-exams.ts';
import { sittingText } from './words/sitting.ts';

/** Rounded down, so that nobody counts on time that they do not have. */
export function minutesLeft(ms: number): string {
  const count = Math.floor(ms / MINUTE_MS);
  return count < 1 ? t(sittingText.lastMinute) : t(sittingText.minutesLeft, { count });
}

export function timeLeft(exams: LearnerExams, exam: LearnerExam): string {
  const ms = exams.msLeft(exam);
  if (exams.isClosed(exam)) return t(sittingText.closed);
  if (ms !== undefined) return minutesLeft(ms);
  if (exam.closesAt === undefined) return t(sittingText.untilClosed);
  return t(sittingText.closesAt, { moment: formatMoment(exam.closesAt) });
}
