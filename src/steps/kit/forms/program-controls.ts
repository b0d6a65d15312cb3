import { html } from 'lit';
import { Play, Square } from 'lucide';
import type { StepEditing } from './step-editing.ts';
import { button } from '../../../platform/ui/parts.ts';
import { t } from '../../../platform/ui/settings.ts';
import { workbenchText } from '../../../workbench/words/workbench.ts';
import { fileEditor } from './file-editor.ts';

export function runButtons(editing: StepEditing, path: string): unknown {
  const { runner } = editing;
  return html`<div class="row">
    ${button(t(workbenchText.run), () => editing.run(path), { icon: Play, title: t(workbenchText.runShortcut) })}
    ${button(t(workbenchText.stop), () => runner.stop(), { icon: Square, look: 'quiet', disabled: !runner.isRunning })}
  </div>`;
}

export function programEditor(editing: StepEditing, path: string, label: string): unknown {
  return [fileEditor(editing.draft, path, label, () => editing.run(path)), runButtons(editing, path)];
}
