import { keysCheckText as text } from './words.ts';
import { defineFields } from '../../../../packs/fields.ts';
import { isKey } from '../../../../../sandbox/keys.ts';
import type { CheckWith } from '../../../../packs/check-kind.ts';
import type { CheckDefinition } from '../../../kit/definition.ts';

const fields = defineFields(({ list, words, count }) => ({
  keys: list(words.refine(isKey, 'badKeys')).default([]),
  atLeast: count(50).default(1),
}));

export type KeysCheck = CheckWith<typeof fields>;

export const keysCheck: CheckDefinition<KeysCheck> = {
  name: 'keys',
  fields,
  first: { title: text.title },
  judge: () => import('./judge.ts'),
  form: () => import('./form.ts'),
};
