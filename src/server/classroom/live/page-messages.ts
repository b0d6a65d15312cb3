import { z } from 'zod';
import { CLASSROOM_LIMITS } from '../../../features/classroom/api/limits.ts';
import type { PageMessage } from '../../../features/classroom/api/messages.ts';
import { shortName } from '../../../platform/storage/limits.ts';
import { id, workId } from '../calls/fields.ts';

const { wallSide } = CLASSROOM_LIMITS;

export const wallScreen = z
  .array(z.string().min(1).max(wallSide))
  .min(1)
  .max(wallSide)
  .refine((rows) => rows.every((row) => row.length === rows[0]?.length));

const schema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('hello'), tokens: z.array(id).min(1).max(2) }),
  z.object({
    type: z.literal('presence'),
    place: z.object({ workId, title: z.string().transform(shortName) }).optional(),
    screen: wallScreen.optional(),
  }),
  z.object({ type: z.literal('watch'), classroomId: id }),
]) satisfies z.ZodType<PageMessage>;

export const PAGE_MESSAGE_TYPES: readonly string[] = schema.options.map(({ shape }) => shape.type.value);

export function readPageMessage(text: string): PageMessage | undefined {
  try {
    return schema.safeParse(JSON.parse(text)).data;
  } catch {
    return undefined;
  }
}
