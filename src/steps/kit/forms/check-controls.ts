import { code, number, value, type Control } from './controls.ts';
import { asString } from '../../../packs/unknown-values.ts';
import { namedPath } from '../../../packs/editing/step-files.ts';
import { fileText } from '../../../packs/editing/draft-files.ts';
import { fileEditor } from './file-editor.ts';
import { t } from '../../../platform/ui/settings.ts';
import { checkFormText } from '../words/check-forms.ts';
import { optionalMap } from './map-controls.ts';
import { named } from './lists.ts';

/** The name of one of the pack's programs, with the program under it. */
export function programFile(label: string, stepId: string, help: string): Control {
  return (field) => {
    const { draft } = field;
    const name = asString(field.value);
    const path = namedPath(draft.files, stepId, name);
    const isThere = fileText(draft.files, path) !== undefined;
    return [
      code(label, { help })(field),
      isThere || /^[\w-]+\.js$/.test(name) ? fileEditor(draft, path, label) : undefined,
    ];
  };
}

/** How a check's run starts. */
export function startForm(): Record<string, Control> {
  return {
    seed: number(t(checkFormText.seed), 1),
    map: optionalMap(t(checkFormText.checkMap)),
    with: named(
      t(checkFormText.addStartValue),
      () => 0,
      (name) => value(t(checkFormText.startValue, { name }), 0),
    ),
  };
}
