import { functionCheckText as text } from './words.ts';
import { defineFields } from '../../../packs/fields.ts';
import type { CheckWith } from '../../../packs/check-kind.ts';
import type { CheckDefinition } from '../../kit/definition.ts';

const fields = defineFields(({ z, codeName, map, list, words, screen }) => ({
  name: codeName,
  map: map.optional(),
  cases: list(
    z.strictObject({
      call: words,
      before: words.default(''),
      returns: z.json().optional(),
      screen: screen.optional(),
    }),
  ).min(1),
}));

export type FunctionCheck = CheckWith<typeof fields>;

export const functionCheck: CheckDefinition<FunctionCheck> = {
  name: 'function',
  looksAt: 'functions',
  fields,
  first: { title: text.title, fields: { name: '', cases: [{ call: '' }] } },
  judge: () => import('./judge.ts'),
  form: () => import('./form.ts'),
};
