import * as z from 'zod/mini';
import { isTooDeep } from './limits.ts';
import { CHECKSUM_LENGTH } from '../files/checksum.ts';
import { LOCALES } from '../i18n/locale.ts';
import { shortName, STORAGE_LIMITS } from '../storage/limits.ts';
import { VERSION_REASONS, type Records } from '../storage/work.ts';
import type { Encoded } from '../storage/work.ts';

export const WORK_FILE_FORMAT = 'aprinde-work';
export const WORK_FILE_VERSION = 1;

export interface WorkFile extends Records {
  readonly learnerName: string;
  readonly exportedAt: number;
}

const LAST_TIME = Date.UTC(9999, 0);

const count = z.int().check(z.gte(0));
const time = z.number().check(z.gte(0), z.lte(LAST_TIME));
const name = z.string().check(z.overwrite(shortName));
/** A teacher's overview tells learners apart by name, and may print it on a terminal. */
const learnerName = name.check(
  z.overwrite((text) =>
    text
      .normalize()
      .replace(/[\p{Cc}\s]+/gu, ' ')
      .trim(),
  ),
);
const id = z.string().check(z.minLength(1), z.maxLength(1000));
const workId = id.check(z.regex(/^(program|lesson|draft)\/./));
const json = z.optional(z.custom<Encoded>((value) => !isTooDeep(value)));
const content = z.object({ source: z.string(), design: json, answer: json, map: json });
const checksum = z.string().check(z.length(CHECKSUM_LENGTH));
const pass = z.object({
  at: time,
  content: z.optional(content),
  project: z.optional(content),
  locale: z.enum(LOCALES),
  checks: checksum,
  checkedAt: time,
  holds: z.boolean(),
});

export const workSchema = z.object({
  id: workId,
  name,
  content,
  createdAt: time,
  updatedAt: time,
  renamedAt: z.optional(time),
  revision: count,
});

export const versionSchema = z.object({ id, workId, at: time, reason: z.enum(VERSION_REASONS), content });

export const progressSchema = z.object({
  id,
  visitedAt: time,
  passedAt: z.optional(time),
  pass: z.optional(pass),
  starts: z.optional(z.array(checksum).check(z.maxLength(STORAGE_LIMITS.startsPerStep))),
  hintsShown: count,
  solutionSeen: z.boolean(),
});

/** Unknown fields are passed over, so that optional ones can be added without a new version. */
export const workFileSchema: z.ZodMiniType<WorkFile> = z.object({
  learnerName,
  exportedAt: time,
  works: z.array(workSchema),
  versions: z.array(versionSchema),
  progress: z.array(progressSchema),
});
