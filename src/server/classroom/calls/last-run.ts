import { z } from 'zod';
import { isKeptValues } from '../../../../sandbox/kept-values.ts';
import { isKey } from '../../../../sandbox/keys.ts';
import { LIMITS } from '../../../../sandbox/limits.ts';
import type { KeptValues } from '../../../../sandbox/recording.ts';
import type { LastRun } from '../../../features/classroom/api/model.ts';
import { isWhole } from '../../../runs/packed-recording.ts';

const count = z.int().min(0);
const coordinate = z.int().min(1).max(LIMITS.screenSide);
const player = z.literal([1, 2]).optional();
const key = z.string().refine(isKey);

const action = z.discriminatedUnion('kind', [
  z.object({ player, kind: z.literal('key'), key, isHeld: z.literal(true).optional() }),
  z.object({ player, kind: z.literal('release'), key }),
  z.object({ player, kind: z.literal('line'), text: z.string().max(LIMITS.typedLength) }),
  z.object({ player, kind: z.literal('click'), x: coordinate, y: coordinate }),
  z.object({ player, kind: z.literal('answer'), choice: count.max(LIMITS.choices) }),
]);

const conditions = z.object({
  seed: count,
  epoch: z.number().optional(),
  players: player,
  kept: z.custom<KeptValues>(isKeptValues).optional(),
});

export const run: z.ZodType<LastRun> = z.object({
  text: z.string(),
  turn: count,
  recording: z.union([
    conditions.extend({ inputs: z.array(z.intersection(action, z.object({ at: count }))) }),
    conditions
      .extend({ actions: z.array(action), picks: z.array(count), gaps: z.array(z.int()) })
      .refine(isWhole),
  ]),
});
