import { COLOURS, type Colour } from '../../../../sandbox/colours.ts';
import { colourText } from '../../../language/words/colours.ts';
import { FORMAT_WITH_ACCEPT } from '../../../packs/limits.ts';
import {
  choice,
  games,
  keys,
  number,
  optional,
  optionsOf,
  ticks,
  type Control,
} from '../../kit/forms/controls.ts';
import type { Field } from '../../kit/forms/field.ts';
import { sameFormText as words, aspectText } from './form-words.ts';
import { form, together, rarely } from '../../kit/forms/lists.ts';
import { t } from '../../../platform/ui/settings.ts';
import { programFile, startForm } from '../../kit/forms/check-controls.ts';
import { typedLines } from '../../kit/forms/typed-lines.ts';
import { checkFormText } from '../../kit/words/check-forms.ts';
import type { CheckForm } from '../../kit/step-form.ts';

function acceptedColours(check: Field): unknown {
  const inPlaceOf = (colour: Colour): Control =>
    choice(t(words.inPlaceOf, { colour: t(colourText[colour]) }), [
      { value: undefined, label: '—' },
      ...optionsOf(colourText).filter(({ value }) => value !== colour),
    ]);
  const colours = form(Object.fromEntries(COLOURS.map((colour) => [colour, inPlaceOf(colour)])));
  return optional(t(words.accept), {}, colours)(check.at('accept').inFormat(FORMAT_WITH_ACCEPT));
}

function sameForm(stepId: string): Control {
  const random = form({
    keys: keys(t(words.randomKeys)),
    count: number(t(words.gameCount), 20),
    length: number(t(words.gameLength), 20),
  });
  const generator = optional(
    t(words.generator),
    'games.js',
    programFile(t(checkFormText.fileName), stepId, t(words.generatorHelp)),
  );
  return together(
    form({
      keys: games(t(words.games)),
      random: optional(t(words.random), { keys: 'wasd' }, random),
      compare: ticks(t(words.compare), optionsOf(aspectText), ['screen']),
    }),
    acceptedColours,
    typedLines,
    rarely(form({ generator, ...startForm() })),
  );
}

export const checkForm: CheckForm = {
  name: words.name,
  help: words.help,
  control: sameForm,
};
