import { number, optionalChoice, optionsOf } from '../../../kit/forms/controls.ts';
import { sketchFormText as words } from './form-words.ts';
import type { CheckForm } from '../../../kit/step-form.ts';
import { form } from '../../../kit/forms/lists.ts';
import { t } from '../../../../platform/ui/settings.ts';
import { triggerText } from '../../words/design.ts';

export const checkForm: CheckForm = {
  name: words.name,
  help: words.help,
  control: () =>
    form({
      atLeast: number(t(words.functionCount), 1),
      runs: optionalChoice(t(words.oneRuns), optionsOf(triggerText)),
    }),
};
