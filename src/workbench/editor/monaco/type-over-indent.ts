import { Range, type editor, type IDisposable } from 'monaco-editor/editor';
import { afterEnter, afterOtherEdit, afterSpace, indentAtMargin, type TypedIndent } from '../typed-indent.ts';
import { BLOCK_HEAD, indentOfHead } from '../pseudo-indent.ts';

const MOVES_CARET = /^(?:Arrow|Page|Home|End)/;

/** Moves the caret's line of pseudo-code out, if `key` is about to show that it ends the block above. */
function moveOut(view: editor.ICodeEditor, key: string, typed: TypedIndent): void {
  const [caret, model] = [view.getPosition(), view.getModel()];
  if (!caret || key.length > 1 || model?.getLanguageId() !== 'pseudo') return;
  const { lineNumber, column } = caret;
  const before = model.getLineContent(lineNumber).slice(0, column - 1);
  const line = before + key;
  const indent = line.search(/[^ ]/);
  const wanted = BLOCK_HEAD.test(line)
    ? indentOfHead(model.getValueInRange(new Range(1, 1, lineNumber, 1)), line)
    : indentAtMargin(typed, before)?.length;
  if (wanted !== undefined && wanted < indent)
    view.executeEdits('aprinde', [
      { range: new Range(lineNumber, wanted + 1, lineNumber, indent + 1), text: '' },
    ]);
}

export function typeOverIndent(view: editor.ICodeEditor): IDisposable[] {
  let typed: TypedIndent = {};
  const takeSpace = (): boolean => {
    const [caret, model] = [view.getPosition(), view.getModel()];
    if (!caret || !model || view.getSelections()?.length !== 1) return false;
    const start = new Range(caret.lineNumber, 1, caret.lineNumber, caret.column);
    const next = afterSpace(typed, model.getValueInRange(start));
    if (!next) return false;
    typed = next.typed;
    view.executeEdits('aprinde', [{ range: start, text: next.indent }]);
    view.setPosition({ lineNumber: caret.lineNumber, column: next.indent.length + 1 });
    return true;
  };
  return [
    view.onKeyDown(({ browserEvent: event }) => {
      if (!view.hasTextFocus() || event.ctrlKey || event.metaKey || MOVES_CARET.test(event.key)) {
        // On Windows, the AltGr that types a brace counts as Ctrl.
        typed = event.altKey ? afterOtherEdit(typed) : {};
      } else if (event.key === 'Enter') typed = afterEnter(typed);
      else if (event.key === ' ' && takeSpace()) event.preventDefault();
      else if (event.key !== 'Shift' && event.key !== 'CapsLock') {
        moveOut(view, event.key, typed);
        typed = afterOtherEdit(typed);
      }
    }),
    view.onMouseDown(() => {
      typed = {};
    }),
  ];
}
