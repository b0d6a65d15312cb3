import type { Text } from '../../packs/field-types.ts';
import { defineFields, type ValuesOf } from '../../packs/fields.ts';
import { rolesSchema, tableSchema, type Roles, type TableFields } from './schema.ts';
import type { StepDefinition } from '../kit/definition.ts';
import type { ClassTable } from './model/table.ts';
import { classStepText } from './words/step.ts';
import { tableField } from './table-field.ts';
import { tableOfFile } from './class-file.ts';
import { tableCheck } from './checks/table/check.ts';
import { rolesCheck } from './checks/roles/check.ts';
import { readTable } from './model/read-table.ts';

const fields = defineFields((types) => ({ template: types.path.optional(), roles: rolesSchema(types) }));

const packFields = defineFields((types) => {
  const { z, path, text, list } = types;
  return {
    templates: list(z.strictObject({ file: path, title: text, description: text.default('') }), 50).default(
      [],
    ),
    roles: rolesSchema(types),
  };
});

export type ClassTableSettings = ValuesOf<typeof fields>;

/** What a pack gives to all its class tables. */
export interface ClassTablePack {
  readonly roles: Roles;
  readonly templates: readonly {
    readonly title: Text;
    readonly description: Text;
    readonly table?: TableFields;
  }[];
}

/** The learner fills in a table of classes. */
export const classTableStep: StepDefinition<ClassTable, ClassTableSettings, TableFields> = {
  name: 'classes',
  tag: classStepText.tag,
  answer: tableField,
  files: {
    format: { ending: 'yaml', read: (file) => file.yaml(tableSchema), answerOf: tableOfFile },
    solution: 'solution',
    starter: 'optional',
    starterField: 'template',
    readGiven: async (file) => (await import('./given-file.ts')).readGiven(file),
  },
  fields,
  solutionFields: ['roles'],
  packFields: {
    schemas: packFields,
    read: ({ roles, templates }: ValuesOf<typeof packFields>, readAnswer): ClassTablePack => ({
      roles,
      templates: templates.map(({ file, ...words }, index) => ({
        ...words,
        table: readAnswer(file, ['templates', index, 'file']),
      })),
    }),
  },
  settingsOf: (own, ofPack: ClassTablePack) => ({ ...own, roles: { ...ofPack.roles, ...own.roles } }),
  checks: [tableCheck, rolesCheck],
  firstCheck: tableCheck,
  // Read afresh, so that both have their keys in one order.
  isUntouched: (answer, starter) => JSON.stringify(readTable(answer)) === JSON.stringify(readTable(starter)),
  review: async (pack) => (await import('./review.ts')).review(pack, classTableStep.name),
  judge: () => import('./judge.ts'),
  view: () => import('./view.ts'),
  form: () => import('./form.ts'),
};
