import type { editor } from 'monaco-editor/editor';
import type { TextEdit } from '../../../language/problem.ts';
import { rangeOf } from './ranges.ts';

/** One Ctrl+Z takes back all of these edits, and nothing else. A read-only editor stays as it is. */
export function applyUndoably(view: editor.ICodeEditor, edits: readonly TextEdit[]): void {
  const model = view.getModel();
  if (!model) return;
  view.pushUndoStop();
  view.executeEdits(
    'aprinde',
    edits.map((edit) => ({ range: rangeOf(model, edit), text: edit.text })),
  );
  view.pushUndoStop();
}
