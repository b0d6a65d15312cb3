import { sketchCheckText as text } from './words.ts';
import { defineFields } from '../../../../packs/fields.ts';
import { FUNCTION_TRIGGERS } from '../../model/design.ts';
import type { CheckWith } from '../../../../packs/check-kind.ts';
import type { CheckDefinition } from '../../../kit/definition.ts';

const fields = defineFields(({ z, count }) => ({
  atLeast: count(50).default(1),
  runs: z.enum(FUNCTION_TRIGGERS).optional(),
}));

export type SketchCheck = CheckWith<typeof fields>;

export const sketchCheck: CheckDefinition<SketchCheck> = {
  name: 'sketch',
  fields,
  first: { title: text.title },
  judge: () => import('./judge.ts'),
  form: () => import('./form.ts'),
};
