import { defineFields, type ValuesOf } from '../../packs/fields.ts';
import { FORMAT_WITH_MORE_KINDS, MOST_CHOICES } from '../../packs/limits.ts';
import type { StepDefinition } from '../kit/definition.ts';
import { textAnswerField } from '../kit/text-answer.ts';
import { questionStepText } from './words.ts';

const fields = defineFields(({ z, list, text }) => ({
  choices: list(
    z.strictObject({ text, right: z.boolean().optional(), explanation: text.optional() }),
    MOST_CHOICES,
  ).default([]),
}));

export type QuestionSettings = ValuesOf<typeof fields>;

/** The learner picks one of a question's choices. */
export const questionStep: StepDefinition<string, QuestionSettings> = {
  name: 'question',
  tag: questionStepText.tag,
  answer: textAnswerField,
  files: { starter: 'none', answerOfText: (text) => text },
  fields,
  fieldFormats: { kind: FORMAT_WITH_MORE_KINDS },
  solutionFields: ['choices'],
  checks: [],
  isUntouched: (answer) => answer === '',
  forTest: ({ step }) => ({ fields: { choices: step.settings.choices.map(({ text }) => ({ text })) } }),
  judge: () => import('./judge.ts'),
  view: () => import('./view.ts'),
  form: () => import('./form.ts'),
};
