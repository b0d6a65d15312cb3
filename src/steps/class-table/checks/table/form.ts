import { number, optionsOf, ticks, type Control } from '../../../kit/forms/controls.ts';
import { tableFormText as words } from './form-words.ts';

import { filledText, remarkText, rubricText } from '../../words/studio-rubric.ts';
import { form } from '../../../kit/forms/lists.ts';
import { t } from '../../../../platform/ui/settings.ts';
import { USUAL_FAULTS } from './check.ts';
import type { CheckForm } from '../../../kit/step-form.ts';

function tableCheckForm(): Control {
  return form({
    atLeast: number(t(rubricText.classCount), 0),
    maybe: number(t(rubricText.maybeCount), 0),
    filled: ticks(t(rubricText.filled), optionsOf(filledText)),
    faults: ticks(t(rubricText.faults), optionsOf(remarkText), USUAL_FAULTS),
  });
}

export const checkForm: CheckForm = {
  name: words.name,
  help: words.help,
  control: tableCheckForm,
};
