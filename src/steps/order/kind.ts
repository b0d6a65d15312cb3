import { defineFields, type ValuesOf } from '../../packs/fields.ts';
import { FORMAT_WITH_MORE_KINDS } from '../../packs/limits.ts';
import { sourceField } from '../../platform/storage/content-field.ts';
import { functionCheck } from '../checks/function/check.ts';
import { playCheck } from '../checks/play/check.ts';
import { sameCheck } from '../checks/same/check.ts';
import { scriptCheck } from '../checks/script/check.ts';
import type { StepDefinition } from '../kit/definition.ts';
import { orderStepText } from './words.ts';

const fields = defineFields(({ z, keys, list, text }) => ({
  /** The keys that the solution plays in the picture of the goal. */
  goal: z.union([z.literal(false), keys]).default(''),
  /** What is offered where there is no solution to take the lines from, as in a test. */
  lines: list(text).optional(),
}));

export type OrderSettings = ValuesOf<typeof fields>;

/** The learner builds a program out of the solution's lines. */
export const orderStep: StepDefinition<string, OrderSettings> = {
  name: 'order',
  tag: orderStepText.tag,
  answer: sourceField,
  files: { solution: 'solution', starter: 'none' },
  fields,
  fieldFormats: { kind: FORMAT_WITH_MORE_KINDS },
  checks: [playCheck, sameCheck, functionCheck, scriptCheck],
  isUntouched: (answer) => answer.trim() === '',
  forTest: async (whole) => (await import('./for-test.ts')).forTest(whole),
  judge: () => import('./judge.ts'),
  view: () => import('./view.ts'),
  form: () => import('./form.ts'),
};
