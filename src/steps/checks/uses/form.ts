import { choice, optionsOf } from '../../kit/forms/controls.ts';
import { usesFormText as words, constructNameText } from './form-words.ts';
import type { CheckForm } from '../../kit/step-form.ts';
import { form } from '../../kit/forms/lists.ts';
import { t } from '../../../platform/ui/settings.ts';

export const checkForm: CheckForm = {
  name: words.name,
  help: words.help,
  control: () => form({ what: choice(t(words.construct), optionsOf(constructNameText)) }),
};
