import { sameCheckText as text } from './words.ts';
import { defineFields } from '../../../packs/fields.ts';
import type { CheckWith } from '../../../packs/check-kind.ts';
import type { CheckDefinition } from '../../kit/definition.ts';

const fields = defineFields(({ z, list, keys, count, path, seed, players, map, startValues }) => ({
  keys: list(keys, 1000).default([]),
  random: z
    .strictObject({ keys, count: count(1000).default(20), length: count(1000).default(20) })
    .optional(),
  generator: path.optional(),
  compare: z
    .array(z.enum(['screen', 'caption', 'console']))
    .min(1)
    .default(['screen']),
  seed,
  players,
  map: map.optional(),
  with: startValues,
}));

export type SameCheck = CheckWith<typeof fields>;

export const sameCheck: CheckDefinition<SameCheck> = {
  name: 'same',
  looksAt: 'run',
  fields,
  first: { title: text.title },
  withFiles: (check, files) => ({
    ...check,
    generator: check.generator === undefined ? undefined : files.own(check.generator, 'generator'),
  }),
  // Generated games take nearly all of a step's time.
  weight: ({ generator }) => (generator ? 50 : 1),
  judge: () => import('./judge.ts'),
  form: () => import('./form.ts'),
};
