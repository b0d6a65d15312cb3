import { isDiffPath } from '../../packs/diff-path.ts';
import '../../steps/class-table/view/ap-class-editor.ts';
import '../../steps/design/view/ap-design-editor.ts';
import type { StudioStep } from './forms.ts';
import { wordsOfFile } from './files-section.ts';
import { fileEditor } from '../../steps/kit/forms/file-editor.ts';

/** One answer to a step, with the words that it uses. */
export function answerEditor(view: StudioStep, path: string, label: string): unknown {
  // Only a diff that was at fault when its pack was opened is still one, and it is mended as text.
  if (isDiffPath(path)) return fileEditor(view.draft, path, label);
  const parts = [view.form.answerEditor(view, path, label), wordsOfFile(view.fields, path)];
  // A design or a table runs over several screens, and its `{{names}}` need explaining before it.
  return view.step.ending === 'yaml' ? parts.reverse() : parts;
}
