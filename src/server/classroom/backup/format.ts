/** The lines of a backup. docs/formats.md describes them. */
import { z } from 'zod';
import {
  CLASS_CODE_LENGTH,
  CLASSROOM_LIMITS,
  GAME_ID_LENGTH,
  SECRET_LENGTH,
} from '../../../features/classroom/api/limits.ts';
import { GAME_STATES } from '../../../features/classroom/api/shelf.ts';
import { LOCALES } from '../../../platform/i18n/locale.ts';
import { progressSchema } from '../../../platform/transfer/work-file-schema.ts';
import { assignmentFields } from '../assignments/fields.ts';
import { areDistinct, id, name, workId } from '../calls/fields.ts';
import { run } from '../calls/last-run.ts';
import { version, work } from '../calls/person.ts';
import { ANSWER_FIELDS, EXAM_FIELDS, SEAT_FIELDS } from '../exams/backup-lines.ts';
import { scale, sheet, stepId, teacherMark } from '../grades/fields.ts';
import { note, picture, source, title } from '../shelf/fields.ts';

export const BACKUP_FORMAT = 'aprinde-backup';
export const BACKUP_VERSION = 1;

const time = z.number().min(0).max(Date.UTC(9999, 0));
/** Part of a key in the database, which would cut it at a NUL. */
const key = z.string().regex(/^\P{C}{1,1100}$/u);

/** A character may take two places in a text. */
const commentText = z.string().max(2 * CLASSROOM_LIMITS.commentLength);

function hasKey(record: { id: string }): boolean {
  return key.safeParse(record.id).success;
}

const gameVersions = z
  .array(
    z.object({
      id,
      state: z.enum(GAME_STATES),
      title,
      picture: picture.optional(),
      sentAt: time,
      note: note.optional(),
      source,
    }),
  )
  .min(1)
  .max(2)
  .refine((all) => areDistinct(all.map(({ id }) => id)) && areDistinct(all.map(({ state }) => state)));

export const headerSchema = z.object({
  format: z.literal(BACKUP_FORMAT),
  version: z.literal(BACKUP_VERSION),
  madeAt: time,
});

function line<Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & Shape> {
  return z.object({ type: z.literal(type), ...shape });
}

/** A line belongs to the class, learner or `drafts` line that came last. A game's authors are sought in its class alone. */
export const lineSchema = z.discriminatedUnion('type', [
  line('classroom', {
    id,
    name,
    code: z
      .string()
      .length(CLASS_CODE_LENGTH)
      .regex(/^[A-Z]+$/),
    scale: scale.optional(),
  }),
  line('pack', { id, files: z.record(z.string(), z.string()).optional() }),
  line('exam', EXAM_FIELDS),
  line('exam-seat', SEAT_FIELDS),
  line('exam-answer', ANSWER_FIELDS),
  line('learner', {
    id,
    name,
    secret: z.string().length(SECRET_LENGTH).regex(/^\d+$/),
    isRemoved: z.boolean(),
    locale: z.enum(LOCALES),
    lastSeenAt: time.optional(),
    advancedAt: time.optional(),
  }),
  line('assignment', assignmentFields),
  line('game', {
    id: z
      .string()
      .length(GAME_ID_LENGTH)
      .regex(/^[A-Z]+$/),
    workId,
    authorIds: z.array(id).min(1).max(2).refine(areDistinct),
    versions: gameVersions,
  }),
  line('drafts', {}),
  line('work', { record: work.refine(hasKey) }),
  line('version', { record: version.refine(hasKey) }),
  line('progress', { record: z.object(progressSchema.shape).refine(hasKey) }),
  line('run', { workId, record: z.intersection(run, z.object({ at: time })) }),
  line('comment', {
    record: z.object({
      id,
      workId,
      line: z.object({ number: z.int().min(1), text: commentText }).optional(),
      text: commentText,
      at: time,
      isRead: z.boolean(),
    }),
  }),
  line('answered', { id: key, at: time }),
  line('mark', { id: key, mostPassed: z.int().min(0), passedAt: time.optional() }),
  line('teacher-mark', { gradableId: id, stepId, mark: teacherMark }),
  line('sheet', { gradableId: id, releasedAt: time, sheet }),
  line('end', { sha256: z.string() }),
]);

export type Line = z.infer<typeof lineSchema>;

export type LineOf<Type extends Line['type']> = Extract<Line, { type: Type }>;

/** A line that is one person's. */
export type PersonLine = LineOf<
  'work' | 'version' | 'progress' | 'run' | 'comment' | 'answered' | 'mark' | 'teacher-mark' | 'sheet'
>;
