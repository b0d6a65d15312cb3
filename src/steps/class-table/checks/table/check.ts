import { tableCheckText as text } from './words.ts';
import { REMARK_KINDS, type RemarkKind } from '../../model/table.ts';
import { defineFields } from '../../../../packs/fields.ts';
import { CLASS_LIMITS } from '../../model/limits.ts';
import type { CheckWith } from '../../../../packs/check-kind.ts';
import type { CheckDefinition } from '../../../kit/definition.ts';

export const USUAL_FAULTS: RemarkKind[] = ['unnamed', 'duplicate', 'cycle', 'unknownType'];

const fields = defineFields(({ z }) => ({
  faults: z.array(z.enum(REMARK_KINDS)).default(USUAL_FAULTS),
  atLeast: z.int().min(0).max(CLASS_LIMITS.classes).default(0),
  maybe: z.int().min(0).max(CLASS_LIMITS.classes).default(0),
  filled: z.array(z.enum(['responsibility', 'examples', 'types'])).default([]),
}));

export type TableCheck = CheckWith<typeof fields>;

export const tableCheck: CheckDefinition<TableCheck> = {
  name: 'table',
  fields,
  first: { title: text.title, fields: { atLeast: 2 } },
  judge: () => import('./judge.ts'),
  form: () => import('./form.ts'),
};
