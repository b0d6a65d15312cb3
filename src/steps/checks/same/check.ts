import { sameCheckText as text } from './words.ts';
import { COLOURS } from '../../../../sandbox/colours.ts';
import { LIMITS } from '../../../../sandbox/limits.ts';
import { defineFields } from '../../../packs/fields.ts';
import { FORMAT_WITH_ACCEPT, FORMAT_WITH_LINES } from '../../../packs/limits.ts';
import type { CheckWith } from '../../../packs/check-kind.ts';
import type { CheckDefinition } from '../../kit/definition.ts';

const fields = defineFields(({ z, list, keys, count, path, seed, players, map, startValues }) => ({
  keys: list(keys, 1000).default([]),
  random: z
    .strictObject({ keys, count: count(1000).default(20), length: count(1000).default(20) })
    .optional(),
  generator: path.optional(),
  /** What is typed for `Citeste`, in every game. */
  lines: list(z.string().max(LIMITS.typedLength), 1000).optional(),
  compare: z
    .array(z.enum(['screen', 'caption', 'console']))
    .min(1)
    .default(['screen']),
  /** For a colour that the solution shows, another that will do in its place. */
  accept: z.partialRecord(z.enum(COLOURS), z.enum(COLOURS)).optional(),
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
  fieldFormats: { lines: FORMAT_WITH_LINES, accept: FORMAT_WITH_ACCEPT },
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
