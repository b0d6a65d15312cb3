import { names, number } from '../../../kit/forms/controls.ts';
import { keysFormText as words } from './form-words.ts';
import type { CheckForm } from '../../../kit/step-form.ts';
import { form } from '../../../kit/forms/lists.ts';
import { t } from '../../../../platform/ui/settings.ts';

export const checkForm: CheckForm = {
  name: words.name,
  help: words.help,
  control: () => form({ keys: names(t(words.explainedKeys)), atLeast: number(t(words.keyCount), 1) }),
};
