import { html } from 'lit';
import { withField } from '../../packs/editing/yaml-edit.ts';
import { MOST_CHOICES } from '../../packs/limits.ts';
import { isTrue } from '../../packs/unknown-values.ts';
import { withCode } from '../../platform/ui/parts.ts';
import { locale, t } from '../../platform/ui/settings.ts';
import { text, tick, type Control } from '../kit/forms/controls.ts';
import type { Field } from '../kit/forms/field.ts';
import { list } from '../kit/forms/lists.ts';
import type { StepForm } from '../kit/step-form.ts';
import { answerFor, letterOf } from './choices.ts';
import { questionFormText as words, questionOfferText } from './form-words.ts';
import type { QuestionSettings } from './kind.ts';

const BLANK_CHOICE = { text: '' };

/** One change, so that Undo never leaves two right choices. */
function markRight(choices: Field, chosen: Field | undefined): void {
  choices.draft.change((before) =>
    choices.items.reduce(
      (files, { file, route, key }) =>
        withField(files, file, [...route, 'right'], key === chosen?.key || undefined),
      before,
    ),
  );
}

function choiceControl(choices: Field, name: string): Control {
  return (choice) => {
    const isRight = isTrue(choice.at('right').value);
    const why = t(isRight ? words.whyRight : words.whyWrong);
    return [
      text(name, { rows: 2 })(choice.at('text')),
      tick(t(words.isRight), isRight, (isOn) => markRight(choices, isOn ? choice : undefined)),
      text(why, { rows: 2, isOptional: true })(choice.at('explanation')),
    ];
  };
}

export const stepForm: StepForm = {
  offers: [{ ...questionOfferText, fields: { choices: [{ ...BLANK_CHOICE }, { ...BLANK_CHOICE }] } }],
  runs: false,
  labels: { solution: words.choices, solutionHelp: words.choicesHelp },
  onPaper: ({ settings }) => ({
    given: (settings as QuestionSettings).choices.map(
      (choice, index) =>
        html`<p class="worksheet-choice">${withCode(answerFor(choice, index, locale.value))}</p>`,
    ),
    lines: 0,
  }),
  answerEditor({ fields }) {
    const choices = fields.at('choices');
    const nameOf = (number: number): string => t(words.choice, { letter: letterOf(number - 1) });
    const options = {
      nameOf,
      add: t(words.addChoice),
      first: BLANK_CHOICE,
      isOrdered: true,
      most: MOST_CHOICES,
    };
    return list(options, (name) => choiceControl(choices, name))(choices);
  },
};
