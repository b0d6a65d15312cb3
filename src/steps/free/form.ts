import { t } from '../../platform/ui/settings.ts';
import { text } from '../kit/forms/controls.ts';
import type { StepForm } from '../kit/step-form.ts';
import { freeFormText as words, freeOfferText } from './form-words.ts';

export const stepForm: StepForm = {
  offers: [freeOfferText],
  runs: false,
  labels: { solution: words.sample, solutionHelp: words.sampleHelp },
  answerEditor: ({ fields }) => text(t(words.goodAnswer), { rows: 6, isOptional: true })(fields.at('sample')),
};
