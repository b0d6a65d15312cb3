import { indentLess, indentMore, redo, redoDepth, undo, undoDepth } from '@codemirror/commands';
import { EditorView, tooltips } from '@codemirror/view';
import { html, type TemplateResult } from 'lit';
import {
  ClipboardPaste,
  Copy,
  IndentDecrease,
  IndentIncrease,
  Redo2,
  TextSelect,
  Undo2,
  type IconNode,
} from 'lucide';
import { plainEditorText } from '../words/plain-editor.ts';
import { icon } from '../../../platform/ui/parts.ts';
import { t } from '../../../platform/ui/settings.ts';
import type { EditorLanguage } from '../editor.ts';
import './sign-row.css';
import { selectMoreLines, typeText } from './typing.ts';

type Action = (view: EditorView) => unknown;

const SIGNS = {
  javascript: [...'();,={}[]\'"<>+-*/%!&|.:_?`'],
  pseudo: [...'():,=.[]"<>+-*/#_{}\'!'],
};

/** A page on plain http may not read the clipboard, so it pastes what was last copied in it. */
let copied = '';

export const rememberCopies = EditorView.clipboardOutputFilter.of((text) => {
  copied = text;
  return text;
});

/** Suggestions must not cover the signs, since a name is so often followed by one. */
export const tooltipsAboveSigns = tooltips({
  tooltipSpace({ dom }) {
    const { clientWidth, clientHeight } = document.documentElement;
    const signs = dom.parentElement?.querySelector('.sign-row')?.getBoundingClientRect();
    return { top: 0, left: 0, right: clientWidth, bottom: signs?.height ? signs.top : clientHeight };
  },
});

function copy(view: EditorView): void {
  if (view.state.selection.main.empty) selectMoreLines(view);
  // The clipboard's newer interface is missing on plain http.
  document.execCommand('copy');
  // So that Paste, pressed next, adds the copy and does not replace the original.
  view.dispatch({ selection: { anchor: view.state.selection.main.to } });
}

function paste(view: EditorView): void {
  if (copied)
    view.dispatch(view.state.replaceSelection(copied), { userEvent: 'input.paste', scrollIntoView: true });
}

/** The signs that an on-screen keyboard hides away, and the tools that otherwise need Ctrl. */
export function signRow(view: EditorView, language: EditorLanguage): TemplateResult {
  const key = (label: string, face: unknown, act: Action, isOff = false): TemplateResult => {
    const press = (): void => {
      view.focus();
      act(view);
    };
    // A disabled button would take the focus from the text, and the keyboard would close.
    // Whoever has a Tab key has these keys too, so the row is one stop.
    return html`<button
      type="button"
      class="button"
      aria-label=${label}
      title=${label}
      tabindex=${face === SIGNS[language][0] ? 0 : -1}
      aria-disabled=${isOff}
      @click=${press}
    >
      ${face}
    </button>`;
  };
  const tool = (name: Tool, shape: IconNode, act: Action, isOff = false): TemplateResult =>
    key(t(plainEditorText[name]), icon(shape), act, isOff);
  const keepFocus = (event: Event): void => event.preventDefault();
  return html`<div
    class="sign-row"
    data-repeats
    role="group"
    aria-label=${t(plainEditorText.signs)}
    @mousedown=${keepFocus}
  >
    <div class="signs">
      ${SIGNS[language].map((sign) => key(t(plainEditorText.sign, { sign }), sign, typeText(sign)))}
    </div>
    <div class="text-tools">
      ${tool('undo', Undo2, undo, undoDepth(view.state) === 0)}
      ${tool('redo', Redo2, redo, redoDepth(view.state) === 0)} ${tool('outdent', IndentDecrease, indentLess)}
      ${tool('indent', IndentIncrease, indentMore)} ${tool('selectLine', TextSelect, selectMoreLines)}
      ${tool('copy', Copy, copy)} ${tool('paste', ClipboardPaste, paste, !copied)}
    </div>
  </div>`;
}

type Tool = 'undo' | 'redo' | 'outdent' | 'indent' | 'selectLine' | 'copy' | 'paste';
