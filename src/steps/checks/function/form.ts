import { code, screen, value, type Control } from '../../kit/forms/controls.ts';
import { functionFormText as words } from './form-words.ts';
import { form, list } from '../../kit/forms/lists.ts';
import { t } from '../../../platform/ui/settings.ts';
import { checkFormText } from '../../kit/words/check-forms.ts';
import type { CheckForm } from '../../kit/step-form.ts';

function functionForm(): Control {
  const oneCase = form({
    call: code(t(words.call), { placeholder: 'Dublu(4)', help: t(words.callHelp) }),
    returns: value(t(words.returns)),
    before: code(t(words.before)),
    screen: screen(t(words.draws)),
  });
  return form({
    name: code(t(checkFormText.functionName)),
    cases: list(
      { nameOf: (number) => t(words.case, { number }), add: t(words.addCase), first: { call: '' } },
      () => oneCase,
    ),
  });
}

export const checkForm: CheckForm = {
  name: words.name,
  help: words.help,
  control: functionForm,
};
