import { nothing } from 'lit';
import { flag, keys, names, tick, type Control } from '../kit/forms/controls.ts';
import { t } from '../../platform/ui/settings.ts';
import { codeFormText, codeOfferText } from './form-words.ts';
import type { StepForm } from '../kit/step-form.ts';
import { programEditor } from '../kit/forms/program-controls.ts';
import { optionalMap, endsOf } from '../kit/forms/map-controls.ts';
import { sketchStep } from '../design/kind.ts';
import { withFormat } from '../../packs/editing/format.ts';
import { FORMAT_WITH_TEACHES } from '../../packs/limits.ts';
import { Field } from '../kit/forms/field.ts';
import type { EditedPack } from '../kit/forms/step-editing.ts';

const goal: Control = (field) => [
  tick(t(codeFormText.showsGoal), field.value !== false, (isOn) => field.set(isOn ? undefined : false)),
  field.value === false ? nothing : keys(t(codeFormText.goalKeys))(field),
];

/** Naming a function also raises the pack's format, in the same change. */
const teaches: Control = ({ draft, file, route }) => {
  const raising: EditedPack = {
    files: draft.files,
    language: draft.language,
    change: (edit, group) => draft.change((files) => withFormat(edit(files), FORMAT_WITH_TEACHES), group),
  };
  return names(t(codeFormText.teaches))(new Field(raising, file, route));
};

export const stepForm: StepForm = {
  offers: [codeOfferText.code, { ...codeOfferText.pseudo, language: 'pseudo' }],
  runs: true,
  answerEditor: programEditor,
  settings: (editing) => ({
    goal,
    teaches,
    open: flag(t(codeFormText.open)),
    map: optionalMap(t(codeFormText.stepMap), endsOf(editing)),
  }),
  projectStart: (earlier) =>
    earlier.some(({ kind }) => kind === sketchStep) ? codeFormText.fromDesign : undefined,
};
