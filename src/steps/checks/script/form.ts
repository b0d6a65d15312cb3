import { flag, names, number, text } from '../../kit/forms/controls.ts';
import { scriptFormText as words } from './form-words.ts';
import type { CheckForm } from '../../kit/step-form.ts';
import { form, named } from '../../kit/forms/lists.ts';
import { programFile } from '../../kit/forms/check-controls.ts';
import { FORMAT_WITH_ALONGSIDE } from '../../../packs/limits.ts';
import { t } from '../../../platform/ui/settings.ts';
import { checkFormText } from '../../kit/words/check-forms.ts';

export const checkForm: CheckForm = {
  name: words.name,
  help: words.help,
  control: (stepId) =>
    form({
      file: programFile(t(checkFormText.fileName), stepId, t(words.scriptHelp)),
      cases: number(t(words.runs), 1),
      alongside: (field) => flag(t(words.alongside))(field.inFormat(FORMAT_WITH_ALONGSIDE)),
      include: names(t(words.include)),
      messages: named(
        t(words.addMessage),
        () => '',
        (name) => text(name),
      ),
    }),
};
