import { pathCheckText as text } from './words.ts';
import { defineFields } from '../../../../packs/fields.ts';
import { MAP_LIMITS, isFree, roomFor, isOnMap } from '../../../../maps/grid.ts';
import { GOAL_KINDS } from '../../../../maps/goal-kinds.ts';
import type { CheckWith } from '../../../../packs/check-kind.ts';
import type { CheckDefinition } from '../../../kit/definition.ts';
import { phrase } from '../../../../platform/i18n/message.ts';

const fields = defineFields(({ z, codeName, seed, map, count }) => {
  const place = z.int().min(0).max(MAP_LIMITS.side);
  const cell = z.tuple([place, place]).readonly();
  return {
    name: codeName.default('CautaDrum'),
    seed,
    routes: z
      .array(z.strictObject({ map, start: cell, goal: cell, looksAtMost: z.int().min(1).optional() }))
      .max(50)
      .default([]),
    random: z
      .strictObject({
        count: count(200).default(20),
        size: z.int().min(6).max(64).default(14),
        goals: z.enum(GOAL_KINDS).default('reachable'),
      })
      .optional(),
    shortest: z.enum(['steps', 'cost']).optional(),
    nearest: z.boolean().default(false),
    unit: count(3).default(1),
  };
});

export type PathCheck = CheckWith<typeof fields>;

export const pathCheck: CheckDefinition<PathCheck> = {
  name: 'path',
  looksAt: 'functions',
  fields,
  first: { title: text.title, fields: { random: { goals: 'reachable' } } },
  validate({ routes, random, unit }, place) {
    if (routes.length === 0 && !random) place.report([], phrase(text.noRoutes), 'no-routes');
    routes.forEach(({ map, start, goal }, index) => {
      if (!isFree(roomFor(map, unit), start) || !isOnMap(map, goal))
        place.report(['routes', index], phrase(text.blockedStart));
    });
  },
  judge: () => import('./judge.ts'),
  form: () => import('./form.ts'),
};
