import { locale } from '../../../platform/ui/settings.ts';
import { writeNumber } from './model/marks.ts';

/** Nothing for a number that is not known. */
export function pointsNumber(points: number | undefined): string {
  return points === undefined ? '' : writeNumber(points, locale.value);
}

export function gradeNumber(grade: number | undefined): string {
  return grade?.toLocaleString(locale.value, { minimumFractionDigits: 2 }) ?? '';
}
