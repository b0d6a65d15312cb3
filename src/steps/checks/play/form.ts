import { keys, numbers, optional, screen, text, type Control } from '../../kit/forms/controls.ts';
import { playFormText as words } from './form-words.ts';
import { list, together, form, rarely } from '../../kit/forms/lists.ts';
import { t } from '../../../platform/ui/settings.ts';
import { checkFormText } from '../../kit/words/check-forms.ts';
import { startForm } from '../../kit/forms/check-controls.ts';
import type { CheckForm } from '../../kit/step-form.ts';
import { asRows } from '../../../packs/unknown-values.ts';

function playForm(): Control {
  const lines = list(
    { nameOf: (number) => t(words.line, { number }), add: t(words.addLine), first: '' },
    (name) => text(name),
  );
  return together(
    form({
      keys: keys(t(checkFormText.keys)),
      screen: screen(t(words.screen)),
      caption: optional(t(words.caption), '', text(t(words.captionText), { help: t(words.starHelp) })),
      console: optional(t(words.console), [''], lines),
    }),
    rarely(form({ answers: numbers(t(words.answers)), ...startForm() })),
  );
}

export const checkForm: CheckForm = {
  name: words.name,
  help: words.help,
  control: playForm,
  picture: (check) => asRows(check.at('screen').value),
};
