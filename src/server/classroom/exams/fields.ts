import { z } from 'zod';
import { CLASSROOM_LIMITS } from '../../../features/classroom/api/limits.ts';
import { refusal } from '../../../platform/i18n/user-error.ts';
import { examRefusalText } from './words.ts';

export const examId = z.string().regex(/^[0-9a-f]{16}$/);

export const packFiles = z.record(z.string(), z.string());

export function minutesFrom(least: number): z.ZodType<number> {
  const most = CLASSROOM_LIMITS.examMinutes;
  return z.number().transform((minutes) => {
    if (!Number.isInteger(minutes) || minutes < least || minutes > most)
      throw refusal(examRefusalText.badMinutes, { least, most });
    return minutes;
  });
}
