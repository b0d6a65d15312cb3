import { refusal } from '../../../../platform/i18n/user-error.ts';
import type { Locale } from '../../../../platform/i18n/locale.ts';
import type { MarkChange, TeacherMark } from '../../api/grades.ts';
import { CLASSROOM_LIMITS } from '../../api/limits.ts';
import { markRefusalText } from '../words/refusals.ts';

export function writeNumber(value: number, locale: Locale): string {
  return value.toLocaleString(locale, { maximumFractionDigits: 4, useGrouping: false });
}

/** With a decimal point or comma. Nothing for a blank, and `NaN` for what is no number. */
export function readPoints(written: string): number | undefined {
  const text = written.trim().replace(',', '.');
  if (text === '') return undefined;
  return /^(\d+\.?\d*|\.\d+)$/.test(text) ? Number(text) : NaN;
}

/** What is to be stored for a step of this worth, or nothing for an empty mark. Throws a `UserError` for a wrong one. */
export function checkedMark(
  { points, comment: written = '' }: Pick<MarkChange, 'points' | 'comment'>,
  worth: number,
): TeacherMark | undefined {
  const comment = written.trim() || undefined;
  const count = CLASSROOM_LIMITS.commentLength;
  if (points !== undefined && !(points >= 0 && points <= worth)) {
    const most = { ro: writeNumber(worth, 'ro'), en: writeNumber(worth, 'en'), fr: writeNumber(worth, 'fr') };
    throw refusal(markRefusalText.badPoints, { worth: { message: most } });
  }
  if (comment && [...comment].length > count) throw refusal(markRefusalText.longComment, { count });
  return points === undefined && comment === undefined ? undefined : { points, comment };
}
