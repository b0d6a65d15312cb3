import { number, optionalChoice, optionsOf } from '../../../kit/forms/controls.ts';
import { variablesFormText as words } from './form-words.ts';

import { valueTypeText } from '../../../kit/words/forms.ts';
import type { CheckForm } from '../../../kit/step-form.ts';
import { form } from '../../../kit/forms/lists.ts';
import { t } from '../../../../platform/ui/settings.ts';

export const checkForm: CheckForm = {
  name: words.name,
  help: words.help,
  control: () =>
    form({
      atLeast: number(t(words.variableCount), 1),
      type: optionalChoice(t(words.variableType), optionsOf(valueTypeText)),
      rows: number(t(words.rows)),
      columns: number(t(words.columns)),
    }),
};
