import { usesCheckText as text } from './words.ts';
import { defineFields } from '../../../packs/fields.ts';
import type { CheckWith } from '../../../packs/check-kind.ts';
import type { CheckDefinition } from '../../kit/definition.ts';
import { phrase } from '../../../platform/i18n/message.ts';

const CONSTRUCTS = [
  'loop',
  'for',
  'while',
  'if',
  'variable',
  'function',
  'parameter',
  'vector',
  'matrix',
] as const;

export type Construct = (typeof CONSTRUCTS)[number];

const fields = defineFields(({ z }) => ({ what: z.enum(CONSTRUCTS) }));

export type UsesCheck = CheckWith<typeof fields>;

export const usesCheck: CheckDefinition<UsesCheck> = {
  name: 'uses',
  fields,
  first: { title: text.title, fields: { what: 'loop' } },
  isOnlyForJavaScript: true,
  validate(check, place) {
    if (place.checksBefore.every(({ kind }) => kind === check.kind))
      place.report(['kind'], phrase(text.usesComesFirst), 'uses-comes-first');
  },
  judge: () => import('./judge.ts'),
  form: () => import('./form.ts'),
};
