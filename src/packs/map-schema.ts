import { z } from 'zod';
import { GOAL_KINDS } from '../maps/generate.ts';
import { MAP_LIMITS, readMap } from '../maps/grid.ts';

export const mapSchema = z
  .union([z.string(), z.array(z.string())])
  .transform((given): readonly string[] => [given].flat().join('\n').trim().split(/\s+/))
  .refine((rows) => readMap(rows) !== undefined, 'badMap');

const place = z.int().min(0).max(MAP_LIMITS.side);
const cell = z.tuple([place, place]).readonly();

export const PATH_CHECK = {
  routes: z
    .array(
      z.strictObject({ map: mapSchema, start: cell, goal: cell, looksAtMost: z.int().min(1).optional() }),
    )
    .max(50)
    .default([]),
  random: z
    .strictObject({
      count: z.int().min(1).max(200).default(20),
      size: z.int().min(6).max(64).default(14),
      goals: z.enum(GOAL_KINDS).default('reachable'),
    })
    .optional(),
  shortest: z.enum(['steps', 'cost']).optional(),
  nearest: z.boolean().default(false),
  unit: z.int().min(1).max(3).default(1),
};
