import { keyed } from 'lit/directives/keyed.js';
import { runButtons } from '../kit/forms/program-controls.ts';
import type { StepForm } from '../kit/step-form.ts';
import { mapOfferText, mapFormText } from './form-words.ts';
import type { GridMap } from '../../../sandbox/program.ts';
import { withFile } from '../../packs/editing/draft-files.ts';
import { writeMap } from '../../maps/write-map.ts';
import { mapEditor, endsOf } from '../kit/forms/map-controls.ts';
import { mapIn } from '../../packs/editing/map-file.ts';
import { t } from '../../platform/ui/settings.ts';
import { formText } from '../kit/words/forms.ts';
import { section } from '../kit/forms/lists.ts';
import { fileEditor } from '../kit/forms/file-editor.ts';

export const stepForm: StepForm = {
  offers: [mapOfferText.map],
  runs: true,
  answerEditor(editing, path) {
    const { draft } = editing;
    const draw = (map: GridMap): void => draft.change((files) => withFile(files, path, writeMap(map)), path);
    return [
      keyed(path, mapEditor(mapIn(draft.files, path), draw, endsOf(editing))),
      runButtons(editing, path),
    ];
  },
  aboveSolution(editing) {
    const { program = '', solution } = editing.step;
    const label = t(formText.program);
    return section(
      label,
      t(mapFormText.program),
      fileEditor(editing.draft, program, label, () => editing.run(solution)),
    );
  },
};
