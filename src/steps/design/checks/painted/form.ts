import { keys, number } from '../../../kit/forms/controls.ts';
import { paintedFormText as words } from './form-words.ts';
import type { CheckForm } from '../../../kit/step-form.ts';
import { form } from '../../../kit/forms/lists.ts';
import { t } from '../../../../platform/ui/settings.ts';
import { checkFormText } from '../../../kit/words/check-forms.ts';

export const checkForm: CheckForm = {
  name: words.name,
  help: words.help,
  control: () => form({ screen: number(t(words.paintedNumber), 1), keys: keys(t(checkFormText.keys)) }),
};
