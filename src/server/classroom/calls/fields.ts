import { z } from 'zod';
import { CLASSROOM_LIMITS } from '../../../features/classroom/api/limits.ts';
import { tidyName } from '../../../features/classroom/api/names.ts';
import { refusal } from '../../../platform/i18n/user-error.ts';
import { apiRefusalText } from '../words/refusals.ts';

export function areDistinct(texts: readonly string[]): boolean {
  return new Set(texts).size === texts.length;
}

export const nothing = z.object({}) as z.ZodType<Record<string, never>>;

export const id = z.string().regex(/^[\w-]{1,64}$/);

export const workId = z.string().regex(/^(program|lesson|draft)\/\P{C}{1,1000}$/u);

export const name = z.string().transform((text) => {
  const tidy = tidyName(text);
  const count = CLASSROOM_LIMITS.nameLength;
  if (tidy === '' || [...tidy].length > count) throw refusal(apiRefusalText.badName, { count });
  return tidy;
});

export const ofClassroom = z.object({ classroomId: id });

export const ofLearner = z.object({ learnerId: id });
