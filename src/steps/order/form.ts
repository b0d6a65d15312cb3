import { html } from 'lit';
import type { Exercise } from '../../packs/exercise.ts';
import { locale } from '../../platform/ui/settings.ts';
import { goal } from '../code/form.ts';
import { programEditor } from '../kit/forms/program-controls.ts';
import type { StepForm } from '../kit/step-form.ts';
import { orderFormText, orderOfferText } from './form-words.ts';
import type { OrderSettings } from './kind.ts';
import { piecesOf } from './lines.ts';

export const stepForm: StepForm = {
  offers: [orderOfferText],
  runs: true,
  labels: orderFormText,
  answerEditor: programEditor,
  onPaper(exercise) {
    const pieces = piecesOf(exercise as Exercise<OrderSettings>, locale.value);
    return { given: pieces.map(([line]) => html`<pre>____  ${line}</pre>`), lines: 0 };
  },
  settings: () => ({ goal }),
};
