import { defineFields, type ValuesOf } from '../../packs/fields.ts';
import type { StepDefinition } from '../kit/definition.ts';
import { textAnswerField } from '../kit/text-answer.ts';
import { predictText } from './words.ts';

const fields = defineFields(({ z, keys, words }) => ({
  /** After these keys, the learner gives this expression's value or, without one, paints the screen. */
  ask: z.strictObject({ keys: keys.default(''), value: words.optional() }).default({ keys: '' }),
}));

export type PredictSettings = ValuesOf<typeof fields>;

/** A value as the console shows it, or a screen's rows on separate lines. */
export const predictionField = textAnswerField;

/** The learner reads a program, which stands where other steps have a solution, and says what it will do. */
export const predictStep: StepDefinition<string, PredictSettings> = {
  name: 'predict',
  tag: predictText.tag,
  answer: predictionField,
  files: { solution: 'program', starter: 'none', answerOfText: (text) => text },
  fields,
  solutionFields: ['ask'],
  checks: [],
  isUntouched: (answer) => answer === '',
  forTest: ({ step, textOf }) => ({
    fields: step.settings,
    files: { [step.solution]: textOf(step.solution) },
  }),
  judge: () => import('./judge.ts'),
  view: () => import('./view.ts'),
  form: () => import('./form.ts'),
};
