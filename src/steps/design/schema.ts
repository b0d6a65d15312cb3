import type { z as Zod } from 'zod';
import { defineSchema } from '../../packs/fields.ts';
import { DESIGN_LIMITS } from './model/limits.ts';
import { FUNCTION_TRIGGERS } from './model/design.ts';

export const designSchema = defineSchema(({ z, words, list, screen, keys }) => {
  const upTo = (most: number): Zod.ZodType<string> => words.pipe(z.string().max(most));
  const name = upTo(DESIGN_LIMITS.name).default('');
  const cell = upTo(DESIGN_LIMITS.text).default('');
  const rows = <Row extends Zod.ZodType>(row: Row): Zod.ZodDefault<Zod.ZodArray<Row>> =>
    list(row, DESIGN_LIMITS.rows).default(() => []);
  return z.strictObject({
    version: z.literal(1).default(1),
    screens: rows(z.strictObject({ name, rows: screen, keys: keys.default('') })),
    keys: rows(z.strictObject({ key: name, does: cell })),
    variables: rows(
      z.strictObject({
        object: cell,
        name,
        meaning: cell,
        values: cell,
        initial: upTo(DESIGN_LIMITS.code).default(''),
      }),
    ),
    actions: rows(z.strictObject({ does: cell, when: cell })),
    functions: rows(
      z.strictObject({
        name,
        parameters: cell,
        job: cell,
        runs: z.enum(FUNCTION_TRIGGERS).default('called'),
        steps: list(upTo(DESIGN_LIMITS.text), DESIGN_LIMITS.steps).default([]),
      }),
    ),
    main: rows(upTo(DESIGN_LIMITS.text)),
  });
});
