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
import { indent, insert, outdent, wholeLines } from './commands.ts';
import type { TextField } from './text-field.ts';

const SIGNS = {
  javascript: [...'();,={}[]\'"<>+-*/%!&|.:_?`'],
  pseudo: [...'():,=.[]"<>+-*/#_{}\'!'],
};

/** A page on plain http may not read the clipboard, so it pastes what was last copied in it. */
let copied = '';

export function noteCopy({ state: { text, selection } }: TextField): void {
  copied = text.slice(selection.start, selection.end) || copied;
}

function copy(field: TextField): void {
  const { start, end } = field.state.selection;
  if (start === end) field.select(wholeLines(field.state));
  noteCopy(field);
  // The clipboard's newer interface is missing on plain http.
  document.execCommand('copy');
  // So that Paste, pressed next, adds the copy and does not replace the original.
  const after = field.state.selection.end;
  field.select({ start: after, end: after });
}

/** The signs that an on-screen keyboard hides away, and the tools that otherwise need Ctrl. */
export function signRow(field: TextField, afterPress: () => void): TemplateResult {
  const key = (label: string, face: unknown, act: () => void, isOff = false): TemplateResult => {
    const press = (): void => {
      field.element.focus({ preventScroll: true });
      act();
      afterPress();
    };
    // A disabled button would take the focus from the text, and the keyboard would close.
    // Whoever has a Tab key has these keys too, so the row is one stop.
    return html`<button
      type="button"
      class="button"
      aria-label=${label}
      title=${label}
      tabindex=${face === SIGNS[field.language][0] ? 0 : -1}
      aria-disabled=${isOff}
      @click=${press}
    >
      ${face}
    </button>`;
  };
  const tool = (name: Tool, shape: IconNode, act: () => void, isOff = false): TemplateResult =>
    key(t(plainEditorText[name]), icon(shape), act, isOff);
  const keepFocus = (event: Event): void => event.preventDefault();
  return html`<div
    class="sign-row"
    role="group"
    aria-label=${t(plainEditorText.signs)}
    @mousedown=${keepFocus}
  >
    <div class="signs">
      ${SIGNS[field.language].map((sign) => key(t(plainEditorText.sign, { sign }), sign, () => field.type(sign)))}
    </div>
    <div class="text-tools">
      ${tool('undo', Undo2, () => field.travel('undo'), !field.history.canUndo)}
      ${tool('redo', Redo2, () => field.travel('redo'), !field.history.canRedo)}
      ${tool('outdent', IndentDecrease, () => field.change(outdent(field.state)))}
      ${tool('indent', IndentIncrease, () => field.change(indent(field.state)))}
      ${tool('selectLine', TextSelect, () => field.select(wholeLines(field.state)))}
      ${tool('copy', Copy, () => copy(field))}
      ${tool('paste', ClipboardPaste, () => copied && field.change(insert(field.state, copied)), !copied)}
    </div>
  </div>`;
}

type Tool = 'undo' | 'redo' | 'outdent' | 'indent' | 'selectLine' | 'copy' | 'paste';
