import { screensCheckText as text } from './words.ts';
import { defineFields } from '../../../../packs/fields.ts';
import type { CheckWith } from '../../../../packs/check-kind.ts';
import type { CheckDefinition } from '../../../kit/definition.ts';

const fields = defineFields(({ count, screen }) => ({
  atLeast: count(50).default(1),
  like: screen.optional(),
  colours: count(7).optional(),
}));

export type ScreensCheck = CheckWith<typeof fields>;

export const screensCheck: CheckDefinition<ScreensCheck> = {
  name: 'screens',
  fields,
  first: { title: text.title },
  judge: () => import('./judge.ts'),
  form: () => import('./form.ts'),
};
