import { defineFields, type ValuesOf } from '../../packs/fields.ts';
import { FORMAT_WITH_MORE_KINDS } from '../../packs/limits.ts';
import type { StepDefinition } from '../kit/definition.ts';
import { textAnswerField } from '../kit/text-answer.ts';
import { freeStepText } from './words.ts';

const fields = defineFields(({ text }) => ({
  /** A good answer, which stands where other steps have a solution. */
  sample: text.optional(),
}));

export type FreeSettings = ValuesOf<typeof fields>;

/** The learner writes in their own words, and the teacher marks it. */
export const freeStep: StepDefinition<string, FreeSettings> = {
  name: 'free',
  tag: freeStepText.tag,
  answer: textAnswerField,
  files: { starter: 'none', answerOfText: (text) => text },
  fields,
  fieldFormats: { kind: FORMAT_WITH_MORE_KINDS },
  solutionFields: ['sample'],
  checks: [],
  isForTeacher: true,
  isUntouched: (answer) => answer.trim() === '',
  judge: () => import('./judge.ts'),
  view: () => import('./view.ts'),
  form: () => import('./form.ts'),
};
