import { number, screen } from '../../../kit/forms/controls.ts';
import { screensFormText as words } from './form-words.ts';
import type { CheckForm } from '../../../kit/step-form.ts';
import { form } from '../../../kit/forms/lists.ts';
import { t } from '../../../../platform/ui/settings.ts';

export const checkForm: CheckForm = {
  name: words.name,
  help: words.help,
  control: () =>
    form({
      atLeast: number(t(words.screenCount), 1),
      colours: number(t(words.colours)),
      like: screen(t(words.like)),
    }),
};
