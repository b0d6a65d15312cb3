import type { Span } from '../../../language/assist/span.ts';
import { applyEdits, type TextEdit } from '../../../language/problem.ts';
import type { EditorLanguage } from '../editor.ts';
import { editBetween, offsetAfter, type, type Change, type TextState } from './commands.ts';
import { History } from './history.ts';

/** A textarea that indents and undoes. Selecting, the clipboard and the on-screen keyboard stay the browser's own. */
export class TextField {
  readonly element = document.createElement('textarea');
  history = new History();
  language: EditorLanguage = 'javascript';
  /** During an `input` event, the element is one edit ahead of this. */
  text = '';
  private selectionBeforeInput: Span = { start: 0, end: 0 };

  constructor(private readonly onEdits: (edits: readonly TextEdit[]) => void) {
    const { element } = this;
    // Left on, a phone would correct the names and curl the quotes.
    for (const help of ['autocapitalize', 'autocomplete', 'autocorrect']) element.setAttribute(help, 'off');
    element.spellcheck = false;
    element.addEventListener('beforeinput', (event) => this.beforeInput(event));
    element.addEventListener('input', (event) => this.afterInput(event));
  }

  get state(): TextState {
    const { selectionStart: start, selectionEnd: end } = this.element;
    return { text: this.text, selection: { start, end } };
  }

  /** The end of the selection that moves. */
  get caret(): number {
    const { selectionDirection, selectionStart, selectionEnd } = this.element;
    return selectionDirection === 'backward' ? selectionStart : selectionEnd;
  }

  load(text: string, language: EditorLanguage): void {
    this.element.value = text;
    // The element turns every kind of line break into one.
    this.text = this.element.value;
    this.language = language;
    this.history = new History();
    this.select({ start: 0, end: 0 });
  }

  select({ start, end }: Span): void {
    this.element.setSelectionRange(start, end);
  }

  change({ edits, caret }: Change, before = this.state): void {
    if (this.element.readOnly) return;
    const { start, end } = before.selection;
    const text = applyEdits(before.text, edits);
    const selection = { start: caret ?? offsetAfter(start, edits), end: caret ?? offsetAfter(end, edits) };
    const isNew = text !== before.text;
    if (isNew) this.history.record(before);
    this.show({ text, selection });
    if (isNew) this.onEdits(edits);
  }

  type(typed: string): void {
    this.change(type(this.state, typed, this.language));
  }

  travel(way: 'undo' | 'redo'): void {
    const reached = this.history.travel(way, this.state);
    if (!reached) return;
    const edit = editBetween(this.text, reached.text);
    this.show(reached);
    this.onEdits([edit]);
  }

  private show({ text, selection }: TextState): void {
    const edit = editBetween(this.element.value, text);
    this.element.setRangeText(edit.text, edit.start, edit.end);
    this.text = this.element.value;
    this.select(selection);
  }

  private beforeInput(event: InputEvent): void {
    this.selectionBeforeInput = this.state.selection;
    if (!event.inputType.startsWith('history')) return;
    event.preventDefault();
    this.travel(event.inputType === 'historyUndo' ? 'undo' : 'redo');
  }

  /** On-screen keyboards name no keys and cannot always be cancelled, so what was typed is read off the text. */
  private afterInput({ inputType = '', isComposing }: Partial<InputEvent>): void {
    const { value, selectionEnd } = this.element;
    if (value === this.text) return;
    const before = { text: this.text, selection: this.selectionBeforeInput };
    const edit = editBetween(before.text, value, selectionEnd);
    const isTyping = !/Paste|Drop|Cut|Drag/.test(inputType);
    if (isTyping && !isComposing && (edit.text === '\n' || edit.text === '}')) {
      const selection = { start: edit.start, end: edit.end };
      return this.change(type({ text: before.text, selection }, edit.text, this.language), before);
    }
    this.history.record(before, isTyping ? edit : undefined);
    this.text = value;
    this.onEdits([edit]);
  }
}
