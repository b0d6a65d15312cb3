import { z } from 'zod';
import type { GradeSheet } from '../../../features/classroom/api/grades.ts';
import { CLASSROOM_LIMITS } from '../../../features/classroom/api/limits.ts';
import { SCALES } from '../../../packs/points.ts';
import { LOCALES } from '../../../platform/i18n/locale.ts';

export const scale = z.literal(SCALES);

/** `<pack>/<step>`, or nothing for the whole work. */
export const stepId = z.string().regex(/^\P{C}{0,1000}$/u);

export const version = z.string().max(64);

const points = z.number().min(0);
/** A character may take two places in a text. */
const comment = z.string().max(2 * CLASSROOM_LIMITS.commentLength);
const text = z.union([z.string(), z.partialRecord(z.enum(LOCALES), z.string())]);

export const teacherMark = z.object({
  points: points.optional(),
  comment: comment.optional(),
  version: version.optional(),
});

const shownAnswer = z.union([
  z.object({ form: z.enum(['code', 'text', 'screen']), text: z.string(), isCut: z.boolean().optional() }),
  z.object({ form: z.enum(['design', 'table', 'map']), content: z.object({ source: z.string() }) }),
]);

const sheetShape = z.object({
  title: text,
  scale,
  worth: points,
  points: points.optional(),
  grade: points.optional(),
  comment: comment.optional(),
  steps: z.array(
    z.object({
      label: z.string().max(8).optional(),
      title: text,
      worth: points,
      state: z.enum(['passed', 'failing', 'not-started', 'unchecked', 'by-teacher']),
      points: points.optional(),
      isLate: z.boolean(),
      isTeachers: z.boolean(),
      comment: comment.optional(),
      answer: shownAnswer.optional(),
      checks: z.array(z.object({ title: text, points: points.optional(), passed: z.boolean().optional() })),
      failsHidden: z.boolean(),
    }),
  ),
});

/** Kept as it was written, since a released sheet is compared with the present one as text. */
export const sheet = z.custom<GradeSheet>((value) => sheetShape.safeParse(value).success);
