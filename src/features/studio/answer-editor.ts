import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { Play, Square } from 'lucide';
import type { ClassTable } from '../../steps/class-table/model/table.ts';
import { isDesignPart, type Design } from '../../steps/design/model/design.ts';
import { workbenchText } from '../../workbench/words/workbench.ts';
import type { GridMap } from '../../maps/grid.ts';
import { writeMap } from '../../maps/map-file.ts';
import { isDiffPath } from '../../packs/diff-path.ts';
import { designIn, mapIn, tableIn, withDesign, withTable } from './model/answer-files.ts';
import { fileText, withFile } from '../../packs/editing/draft-files.ts';
import { isBrokenYaml } from '../../packs/editing/yaml-edit.ts';
import '../../steps/class-table/view/ap-class-editor.ts';
import { button } from '../../platform/ui/parts.ts';
import '../../steps/design/view/ap-design-editor.ts';
import { t } from '../../platform/ui/settings.ts';
import type { Draft } from './draft.ts';
import { wordsOfFile } from './files-section.ts';
import { fileEditor } from '../../steps/kit/forms/file-editor.ts';
import { endsOf, mapEditor } from './map-forms.ts';
import type { StepView } from './step-view.ts';

/** The class editor takes any table but its own for a change from outside, and drops the cell being typed. */
let shown: { readonly path: string; readonly text?: string; readonly table?: ClassTable } | undefined;

function tableEditor(draft: Draft, path: string, label: string): unknown {
  const text = fileText(draft.files, path);
  if (shown?.path !== path || shown.text !== text) shown = { path, text, table: tableIn(draft.files, path) };
  const write = ({ detail: table }: CustomEvent<ClassTable | undefined>): void => {
    if (!table) return;
    draft.change((files) => withTable(files, path, table), path);
    shown = { path, text: fileText(draft.files, path), table };
  };
  if (!shown.table) return fileEditor(draft, path, label);
  return keyed(
    path,
    html`<ap-class-editor .table=${shown.table} .name=${label} @change=${write}></ap-class-editor>`,
  );
}

function editorOf(view: StepView, path: string, label: string): unknown {
  const { draft, runner } = view;
  const { kind } = view.step;
  if (kind === 'classes') return tableEditor(draft, path, label);
  if (isDesignPart(kind)) {
    const write = ({ detail }: CustomEvent<Design>): void =>
      draft.change((files) => withDesign(files, path, kind, detail), path);
    return isBrokenYaml(draft.files, path)
      ? fileEditor(draft, path, label)
      : keyed(
          path,
          html`<ap-design-editor
            .design=${designIn(draft.files, path)}
            .part=${kind}
            @change=${write}
          ></ap-design-editor>`,
        );
  }
  const run = (): void => view.run(path);
  const draw = (map: GridMap): void => draft.change((files) => withFile(files, path, writeMap(map)), path);
  return html`${kind === 'map' ? keyed(path, mapEditor(mapIn(draft.files, path), draw, endsOf(view))) : fileEditor(draft, path, label, run)}
    <div class="row">
      ${button(t(workbenchText.run), run, { icon: Play, title: t(workbenchText.runShortcut) })}
      ${button(t(workbenchText.stop), () => runner.stop(), { icon: Square, look: 'quiet', disabled: !runner.isRunning })}
    </div>`;
}

/** One answer to a step, in the editor that a learner would use for it. */
export function answerEditor(view: StepView, path: string, label: string): unknown {
  // Only a diff that was at fault when its pack was opened is still one, and it is mended as text.
  if (isDiffPath(path)) return fileEditor(view.draft, path, label);
  const parts = [editorOf(view, path, label), wordsOfFile(view.fields, path)];
  // A design runs over several screens, and its `{{names}}` need explaining before it.
  return view.step.ending === 'yaml' ? parts.reverse() : parts;
}
