/** The fields of a backup's lines about tests. */
import { z } from 'zod';
import { CLASSROOM_LIMITS } from '../../../features/classroom/api/limits.ts';
import { ID_PATTERN } from '../../../packs/limits.ts';
import { LOCALES } from '../../../platform/i18n/locale.ts';
import { workSchema } from '../../../platform/transfer/work-file-schema.ts';
import { id, name } from '../calls/fields.ts';
import { examId, packFiles } from './fields.ts';

const time = z.number().min(0).max(Date.UTC(9999, 0));
const arrival = z.object({ content: workSchema.shape.content, at: time, locale: z.enum(LOCALES) }).optional();

export const EXAM_FIELDS = {
  id: examId,
  title: name,
  isForAll: z.boolean(),
  openedAt: time.optional(),
  closesAt: time.optional(),
  closedAt: time.optional(),
  updatedAt: time.optional(),
  sourceId: z.string().regex(ID_PATTERN),
  files: packFiles,
  learnerFiles: packFiles,
  nextLearnerFiles: packFiles.optional(),
};

export const SEAT_FIELDS = {
  examId,
  isChosen: z.boolean(),
  extraMinutes: z.int().min(0).max(CLASSROOM_LIMITS.examMinutes),
  beganAt: time.optional(),
};

export const ANSWER_FIELDS = { examId, stepId: id, onTime: arrival, late: arrival, accepted: arrival };
