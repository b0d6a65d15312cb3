import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import './view/ap-design-editor.ts';
import type { DesignPart, Design } from './model/design.ts';
import type { StepForm } from '../kit/step-form.ts';
import { designOfferText } from './words/offers.ts';
import { designFormText } from './form-words.ts';
import { FORMAT_WITH_NEW_DESIGN } from '../../packs/limits.ts';
import { t } from '../../platform/ui/settings.ts';
import { flag, type Control } from '../kit/forms/controls.ts';
import { isBrokenYaml } from '../../packs/editing/yaml-edit.ts';
import { fileEditor } from '../kit/forms/file-editor.ts';
import { blankRows } from '../../packs/painting.ts';
import { designField } from './design-field.ts';
import { withDesign, designIn } from './design-file.ts';

const newDesign: Control = (field) =>
  flag(t(designFormText.newDesign))(field.inFormat(FORMAT_WITH_NEW_DESIGN));

export function designForm(part: DesignPart): StepForm {
  return {
    offers: [designOfferText[part]],
    runs: false,
    ...(part === 'interface' && { settings: () => ({ newDesign }) }),
    onPaper: ({ starter }) =>
      part === 'interface'
        ? { grid: designField.read(starter).screens[0]?.rows ?? blankRows(), lines: 4 }
        : { lines: 10 },
    answerEditor({ draft }, path, label) {
      if (isBrokenYaml(draft.files, path)) return fileEditor(draft, path, label);
      const write = ({ detail }: CustomEvent<Design>): void =>
        draft.change((files) => withDesign(files, path, part, detail), path);
      return keyed(
        path,
        html`<ap-design-editor
          .design=${designIn(draft.files, path)}
          .part=${part}
          @change=${write}
        ></ap-design-editor>`,
      );
    },
  };
}
