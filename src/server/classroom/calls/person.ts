import { z } from 'zod';
import type { PersonCalls } from '../../../features/classroom/api/calls.ts';
import { CLASSROOM_LIMITS } from '../../../features/classroom/api/limits.ts';
import { LOCALES } from '../../../platform/i18n/locale.ts';
import { progressSchema, versionSchema, workSchema } from '../../../platform/transfer/work-file-schema.ts';
import { takeAnswers } from '../exams/answers.ts';
import { stepsOf } from '../marking/cells.ts';
import { sync } from '../sync.ts';
import type { CallTable } from './call.ts';
import { areDistinct, id, nothing } from './fields.ts';

const time = z.number().min(0);

/** Kept values come to the server as works do, though no work file holds them. */
const syncedId = z.union([workSchema.shape.id, z.string().regex(/^kept\/.{1,1000}$/)]);

export const version = z.object({ ...versionSchema.shape, workId: syncedId });

export const work = z.object({
  ...workSchema.shape,
  id: syncedId,
  removedAt: time.optional(),
  savedBy: z.object({ editor: id, sequence: z.int() }).optional(),
});

/** An id is a key in the database, and a repeated one would overwrite its twin. */
function listOf<Item>(item: z.ZodType<Item>, idOf: (item: Item) => string): z.ZodType<Item[]> {
  return z
    .array(item)
    .max(CLASSROOM_LIMITS.recordsPerSync)
    .refine((items) => areDistinct(items.map(idOf)) && !items.some((one) => /\p{C}/u.test(idOf(one))));
}

export const PERSON_CALLS: CallTable<PersonCalls, 'person'> = {
  signOut: {
    input: nothing,
    run(_input, { store, live, caller }) {
      store.people.signOut(caller.tokenHash);
      live.dropSignedOut(caller.id);
    },
  },

  sync: {
    input: z.object({
      cursor: z
        .string()
        .regex(/^\w{1,32}\.\d{1,15}$/)
        .optional(),
      now: time,
      locale: z.enum(LOCALES),
      works: listOf(
        z.object({
          work,
          base: id.optional(),
          unconfirmed: z.array(id).max(CLASSROOM_LIMITS.unconfirmedTexts).optional(),
        }),
        (sent) => sent.work.id,
      ),
      versions: listOf(version, (sent) => `${sent.workId} ${sent.id}`),
      progress: listOf(z.object(progressSchema.shape), (step) => step.id),
    }),
    isLarge: true,
    isFrequent: true,
    run(request, context) {
      const { store, packs, live, marker, caller } = context;
      const { reply, changes, answered } = sync(store, caller, request);
      if (changes.isEmpty) return reply;
      const cursor = store.changes.cursorAt(store.recordsOf(caller.id).changeRange.last);
      live.sendTo(caller.id, { type: 'records', personId: caller.id, cursor });
      if (caller.role === 'teacher') return reply;

      for (const step of packs.findSteps(answered, caller.classroomId))
        store.answerTimes.put(caller.id, step.id, Date.now());
      const workIds = changes.works.map((changed) => changed.id);
      const room = live.room(caller.classroomId);
      const steps = [...stepsOf(workIds), ...changes.progress.map((step) => step.id)];
      if (takeAnswers(context, caller, changes.works, request.locale)) room.learnerChanged(caller.id);
      room.touch(caller.id, steps);
      if (workIds.length > 0) room.workChanged(caller.id);
      marker.markSoon(caller.id, steps);
      return reply;
    },
  },
};
