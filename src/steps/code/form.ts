import { nothing } from 'lit';
import { flag, keys, tick, type Control } from '../kit/forms/controls.ts';
import { t } from '../../platform/ui/settings.ts';
import { codeFormText, codeOfferText } from './form-words.ts';
import type { StepForm } from '../kit/step-form.ts';
import { programEditor } from '../kit/forms/program-controls.ts';
import { optionalMap, endsOf } from '../kit/forms/map-controls.ts';
import { sketchStep } from '../design/kind.ts';

const goal: Control = (field) => [
  tick(t(codeFormText.showsGoal), field.value !== false, (isOn) => field.set(isOn ? undefined : false)),
  field.value === false ? nothing : keys(t(codeFormText.goalKeys))(field),
];

export const stepForm: StepForm = {
  offers: [codeOfferText.code, { ...codeOfferText.pseudo, language: 'pseudo' }],
  runs: true,
  answerEditor: programEditor,
  settings: (editing) => ({
    goal,
    open: flag(t(codeFormText.open)),
    map: optionalMap(t(codeFormText.stepMap), endsOf(editing)),
  }),
  projectStart: (earlier) =>
    earlier.some(({ kind }) => kind === sketchStep) ? codeFormText.fromDesign : undefined,
};
