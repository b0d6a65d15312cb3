import { scriptCheckText as text } from './words.ts';
import { defineFields } from '../../../packs/fields.ts';
import type { CheckWith } from '../../../packs/check-kind.ts';
import type { CheckDefinition } from '../../kit/definition.ts';

const fields = defineFields(({ path, list, count, players, map, textsByName }) => ({
  file: path,
  include: list(path, 10).default([]),
  cases: count(1000).default(1),
  players,
  map: map.optional(),
  messages: textsByName,
}));

export type ScriptCheck = CheckWith<typeof fields>;

export const scriptCheck: CheckDefinition<ScriptCheck> = {
  name: 'script',
  fields,
  first: { title: text.title, fields: { file: 'check.js', messages: {} } },
  withFiles: (check, files) => ({
    ...check,
    include: check.include.map((path, index) => files.shared(path, 'include', index)),
    file: files.own(check.file, 'file'),
  }),
  judge: () => import('./judge.ts'),
  form: () => import('./form.ts'),
};
