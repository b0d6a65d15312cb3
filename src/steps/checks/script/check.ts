import { scriptCheckText as text } from './words.ts';
import { defineFields } from '../../../packs/fields.ts';
import { FORMAT_WITH_ALONGSIDE } from '../../../packs/limits.ts';
import type { CheckWith } from '../../../packs/check-kind.ts';
import type { CheckDefinition } from '../../kit/definition.ts';

const fields = defineFields(({ z, path, list, count, players, map, textsByName }) => ({
  file: path,
  include: list(path, 10).default([]),
  cases: count(1000).default(1),
  players,
  alongside: z.boolean().optional(),
  map: map.optional(),
  messages: textsByName,
}));

export type ScriptCheck = CheckWith<typeof fields>;

export const scriptCheck: CheckDefinition<ScriptCheck> = {
  name: 'script',
  fields,
  fieldFormats: { alongside: FORMAT_WITH_ALONGSIDE },
  first: { title: text.title, fields: { file: 'check.js', messages: {} } },
  withFiles: (check, files) => ({
    ...check,
    include: check.include.map((path, index) => files.shared(path, 'include', index)),
    file: files.own(check.file, 'file'),
  }),
  judge: () => import('./judge.ts'),
  form: () => import('./form.ts'),
};
