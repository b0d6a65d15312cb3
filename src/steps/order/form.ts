import { goal } from '../code/form.ts';
import { programEditor } from '../kit/forms/program-controls.ts';
import type { StepForm } from '../kit/step-form.ts';
import { orderFormText, orderOfferText } from './form-words.ts';

export const stepForm: StepForm = {
  offers: [orderOfferText],
  runs: true,
  labels: orderFormText,
  answerEditor: programEditor,
  settings: () => ({ goal }),
};
