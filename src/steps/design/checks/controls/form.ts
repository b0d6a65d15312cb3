import { keys } from '../../../kit/forms/controls.ts';
import { controlsFormText as words } from './form-words.ts';
import type { CheckForm } from '../../../kit/step-form.ts';
import { form } from '../../../kit/forms/lists.ts';
import { t } from '../../../../platform/ui/settings.ts';

export const checkForm: CheckForm = {
  name: words.name,
  help: words.help,
  control: () => form({ keys: keys(t(words.start)) }),
};
