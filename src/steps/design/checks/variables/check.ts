import { variablesCheckText as text } from './words.ts';
import { defineFields } from '../../../../packs/fields.ts';
import type { CheckWith } from '../../../../packs/check-kind.ts';
import type { CheckDefinition } from '../../../kit/definition.ts';

const fields = defineFields(({ z, count }) => ({
  atLeast: count(50).default(1),
  type: z.enum(['number', 'text', 'boolean', 'vector', 'matrix']).optional(),
  rows: count(1000).optional(),
  columns: count(1000).optional(),
}));

export type VariablesCheck = CheckWith<typeof fields>;

export const variablesCheck: CheckDefinition<VariablesCheck> = {
  name: 'variables',
  fields,
  first: { title: text.title },
  judge: () => import('./judge.ts'),
  form: () => import('./form.ts'),
};
