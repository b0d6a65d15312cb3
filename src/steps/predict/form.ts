import { code, keys, painter, type Control } from '../kit/forms/controls.ts';
import { predictFormText as words, predictOfferText } from './form-words.ts';
import { textBox } from '../kit/forms/text-box.ts';
import { t } from '../../platform/ui/settings.ts';
import { asString } from '../../packs/unknown-values.ts';
import type { StepForm } from '../kit/step-form.ts';
import { formText } from '../kit/words/forms.ts';
import { programEditor } from '../kit/forms/program-controls.ts';
import { listing } from '../kit/forms/listing.ts';
import { blankRows } from '../../packs/painting.ts';
import type { PredictSettings } from './kind.ts';
import { form } from '../kit/forms/lists.ts';

const wrongValue: Control = (answer) =>
  textBox(t(words.wrongValue), asString(answer.value), (typed) => answer.type(typed), { isCode: true });

export const stepForm: StepForm = {
  offers: [predictOfferText.predict],
  runs: true,
  labels: {
    solution: formText.program,
    solutionHelp: words.programHelp,
    mistakesHelp: words.wrongPredictionsHelp,
  },
  answerEditor: programEditor,
  onPaper({ solution, settings }) {
    const { value } = (settings as PredictSettings).ask;
    const program = listing(solution.source);
    if (value === undefined) return { given: program, grid: blankRows(), lines: 0 };
    return { given: [program, listing(`${value} =`)], lines: 0 };
  },
  writtenAnswer: ({ fields }) =>
    fields.at('ask', 'value').value === undefined ? painter(false) : wrongValue,
  belowSolution: ({ fields }) =>
    form({ value: code(t(words.askValue), { help: t(words.askValueHelp) }), keys: keys(t(words.askKeys)) })(
      fields.at('ask'),
    ),
};
