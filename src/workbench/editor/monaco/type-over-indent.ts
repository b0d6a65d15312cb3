import { Range, type editor, type IDisposable } from 'monaco-editor/editor';
import {
  afterEnter,
  afterOtherEdit,
  afterSpace,
  ELSE_START,
  indentOfElse,
  type TypedIndent,
} from '../typed-indent.ts';

const MOVES_CARET = /^(?:Arrow|Page|Home|End)/;

/** Moves the caret's line of pseudo-code out, if `key` is about to make it an `else`. */
function alignElse(view: editor.ICodeEditor, key: string): void {
  const [caret, model] = [view.getPosition(), view.getModel()];
  if (!caret || model?.getLanguageId() !== 'pseudo') return;
  const { lineNumber, column } = caret;
  const line = model.getLineContent(lineNumber).slice(0, column - 1) + key;
  if (ELSE_START.exec(line)?.[0] !== line) return;
  const indent = line.search(/[^ ]/);
  const wanted = indentOfElse(model.getValueInRange(new Range(1, 1, lineNumber, 1)), indent);
  if (wanted < indent)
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
      else {
        typed = afterOtherEdit(typed);
        alignElse(view, event.key);
      }
    }),
    view.onMouseDown(() => {
      typed = {};
    }),
  ];
}
