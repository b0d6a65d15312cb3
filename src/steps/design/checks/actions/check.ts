import { actionsCheckText as text } from './words.ts';
import { defineFields } from '../../../../packs/fields.ts';
import type { CheckWith } from '../../../../packs/check-kind.ts';
import type { CheckDefinition } from '../../../kit/definition.ts';

const fields = defineFields(({ count }) => ({ atLeast: count(50).default(1) }));

export type ActionsCheck = CheckWith<typeof fields>;

export const actionsCheck: CheckDefinition<ActionsCheck> = {
  name: 'actions',
  fields,
  first: { title: text.title },
  judge: () => import('./judge.ts'),
  form: () => import('./form.ts'),
};
