// Two things that Monaco can do, but that its published interface leaves out. Try both after an upgrade.
import type { editor, IPosition } from 'monaco-editor/editor';

interface MessageController extends editor.IEditorContribution {
  showMessage(message: string, position: IPosition): void;
}

interface SuggestController extends editor.IEditorContribution {
  readonly widget: { readonly value: { _setDetailsVisible(visible: boolean): void } };
}

export function showBubble(view: editor.ICodeEditor, message: string, position: IPosition): void {
  view.getContribution<MessageController>('editor.contrib.messageController')?.showMessage(message, position);
}

/** Monaco hides what a suggestion means behind a shortcut, which a beginner would never find. */
export function explainSuggestions(view: editor.ICodeEditor): void {
  view
    .getContribution<SuggestController>('editor.contrib.suggestController')
    ?.widget.value._setDetailsVisible(true);
}
