import {
  editor,
  KeyCode,
  KeyMod,
  Range,
  Selection,
  type IDisposable,
  type IPosition,
} from 'monaco-editor/editor';
import { debuggerButtonText } from '../../words/debugger-buttons.ts';
import { editorText } from '../../../language/words/editor.ts';
import { refusal } from '../../../platform/i18n/user-error.ts';
import { workbenchText } from '../../words/workbench.ts';
import type { Problem, TextEdit } from '../../../language/problem.ts';
import { locale, t, textSize } from '../../../platform/ui/settings.ts';
import { showColourSwatches } from './colour-swatches.ts';
import { DebugMarks } from './debug-marks.ts';
import { EditorFrame } from '../editor-frame.ts';
import type { EditorLanguage, EditorOptions, StepPlace } from '../editor.ts';
import { explainRefusal } from '../explain-refusal.ts';
import { formatInWorker } from '../formatter.ts';
import type { ReplaceableEditor, Snapshot } from '../snapshot.ts';
import { typeOverIndent } from './type-over-indent.ts';
import { readHistory, replayHistory } from '../undo-history.ts';
import { ProblemMarks } from './problem-marks.ts';
import { createModel, fontAtTextSize, DISPLAY_OPTIONS, THEMED } from './options.ts';
import { applyUndoably } from './undoable-edits.ts';
import { showLiteralWidgets } from './widgets.ts';

const TYPING_OPTIONS: editor.IStandaloneEditorConstructionOptions = {
  // A beginner presses Enter for a new line, often without looking up. Tab or a click takes a suggestion.
  acceptSuggestionOnEnter: 'off',
  acceptSuggestionOnCommitCharacter: false,
  // A beginner copies a block sign by sign, and a bracket that closed itself lines earlier would be one too many.
  autoClosingBrackets: 'never',
  // Making an editor resets every model to these.
  tabSize: 2,
  detectIndentation: false,
  quickSuggestions: { other: true, strings: true, comments: false },
  wordBasedSuggestions: 'off',
  suggest: { showStatusBar: true, matchOnWordStartOnly: true, filterGraceful: false },
  inlineSuggest: { enabled: false },
  hover: { above: false },
  // The bulb would cover the first letter of a line. A fix is offered in the problem's hover instead.
  lightbulb: { enabled: editor.ShowLightbulbIconMode.Off },
  glyphMargin: true,
  renderLineHighlightOnlyWhenFocus: true,
};

const LEAVE = 'aprinde.leave';

const NOTHING_TO_CLOSE = [
  'editorTextFocus',
  '!suggestWidgetVisible',
  '!parameterHintsVisible',
  '!findWidgetVisible',
  '!editorHoverVisible',
  '!messageVisible',
  '!editorHasMultipleSelections',
].join(' && ');

export class MonacoEditor implements ReplaceableEditor {
  private readonly frame: EditorFrame;
  private readonly view: editor.IStandaloneCodeEditor;
  private readonly subscriptions: IDisposable[];
  private readonly debugMarks: DebugMarks;
  private readonly markedLines: editor.IEditorDecorationsCollection;
  private model: editor.ITextModel;
  private actions: IDisposable[] = [];

  constructor(
    container: HTMLElement,
    private readonly options: EditorOptions,
  ) {
    this.frame = new EditorFrame(container, options.label, THEMED, () => this.focus());
    this.model = createModel(options.text, options.language);
    this.view = editor.create(this.frame.surface, {
      ...DISPLAY_OPTIONS,
      ...fontAtTextSize(),
      ...TYPING_OPTIONS,
      model: this.model,
      readOnly: options.readOnly,
    });
    this.debugMarks = new DebugMarks(this.view, options.onBreakpoints);
    this.markedLines = this.view.createDecorationsCollection();
    this.subscriptions = [
      this.debugMarks,
      this.view.onDidChangeModelContent(() => options.onChange?.(this.text)),
      this.view.onDidChangeCursorPosition(() => options.onCaretMove?.()),
      this.view.onDidBlurEditorText(() => options.onCaretMove?.()),
      // Monaco indents only after a line that it has coloured, which a busy computer may not have got to.
      this.view.onKeyDown(({ browserEvent: { key } }) => {
        if (['Enter', '}', ']', ')'].includes(key))
          editor.colorizeModelLine(this.model, this.caret.lineNumber);
      }),
      showColourSwatches(this.view),
      ...typeOverIndent(this.view),
      ...(options.findWidgets ? [showLiteralWidgets(this.view, options.findWidgets)] : []),
      { dispose: locale.subscribe(() => this.speak()) },
      { dispose: textSize.subscribe(() => this.view.updateOptions(fontAtTextSize())) },
    ];
    this.speak();
  }

  get text(): string {
    return this.model.getValue();
  }

  get caretLine(): number | undefined {
    return this.view.hasTextFocus() ? this.caret.lineNumber : undefined;
  }

  get isInUse(): boolean {
    const hasNothingOpen = this.view.getAction(LEAVE)?.isSupported();
    return this.view.inComposition || (this.frame.hasFocus && !hasNothingOpen);
  }

  handOver(): Snapshot {
    const { view, model } = this;
    const anchor = view.getSelection()?.getSelectionStart() ?? this.caret;
    const line = view.getVisibleRanges()[0]?.startLineNumber ?? 1;
    const place = {
      selection: { anchor: model.getOffsetAt(anchor), head: model.getOffsetAt(this.caret) },
      scroll: { line, pixels: view.getScrollTop() - view.getTopForLineNumber(line) },
      hasFocus: view.hasTextFocus(),
      breakpoints: this.debugMarks.lines,
      marks: ProblemMarks.of(model).all,
    };
    // Undoing moves all of the above, so it comes last, and unseen.
    view.setModel(null);
    const history = readHistory({
      text: () => model.getValue(),
      canUndo: () => model.canUndo(),
      canRedo: () => model.canRedo(),
      undo: () => void model.undo(),
      redo: () => void model.redo(),
    });
    return { ...place, history };
  }

  takeOver({ history, selection, scroll, breakpoints, marks }: Snapshot, step?: StepPlace): void {
    const { view, model } = this;
    replayHistory(history, { edit: (edit) => this.edit([edit]), undo: () => void model.undo() });
    for (const line of breakpoints) this.debugMarks.toggle(line);
    ProblemMarks.of(model).all = marks;
    this.showStep(step);
    view.setSelection(
      Selection.fromPositions(model.getPositionAt(selection.anchor), model.getPositionAt(selection.head)),
    );
    // Drawing carries out the scrolling that the edits asked for, which would otherwise come after ours.
    view.render();
    view.setScrollTop(view.getTopForLineNumber(scroll.line) + scroll.pixels, editor.ScrollType.Immediate);
  }

  load(text: string, language: EditorLanguage): void {
    const previous = this.model;
    this.model = createModel(text, language);
    this.view.setModel(this.model);
    previous.dispose();
  }

  edit(edits: readonly TextEdit[]): void {
    applyUndoably(this.view, edits);
  }

  markProblems(owner: 'run' | 'typing', problems: readonly Problem[]): void {
    ProblemMarks.of(this.model).set(owner, problems);
  }

  showStep(place: StepPlace | undefined): void {
    this.debugMarks.showStep(place);
  }

  markLines(lines: readonly number[]): void {
    const options = { isWholeLine: true, className: 'code-marked-line' };
    this.markedLines.set(lines.map((line) => ({ range: new Range(line, 1, line, 1), options })));
  }

  toggleBreakpoint(): void {
    this.debugMarks.toggle(this.caret.lineNumber);
  }

  goTo(line: number, column: number): void {
    const position = this.model.validatePosition({ lineNumber: line, column });
    this.view.setPosition(position);
    this.view.revealPositionInCenterIfOutsideViewport(position);
    this.focus();
  }

  showLine(line: number): void {
    const position = this.model.validatePosition({ lineNumber: line, column: Number.MAX_SAFE_INTEGER });
    this.view.setPosition(position);
    this.view.revealPositionInCenter(position, editor.ScrollType.Immediate);
  }

  async format(): Promise<void> {
    const { model, text } = this;
    if (model.getLanguageId() !== 'javascript') throw refusal(editorText.formatOnlyJavaScript);
    const tidy = await formatInWorker({ text, caret: model.getOffsetAt(this.caret) });
    // Whatever was typed while the formatter worked must not be overwritten.
    if (model.isDisposed() || model.getValue() !== text || tidy.text === text) return;
    this.edit([{ start: 0, end: text.length, text: tidy.text }]);
    this.view.setPosition(model.getPositionAt(tidy.caret));
    this.view.revealPositionInCenterIfOutsideViewport(this.caret);
  }

  find(): void {
    this.trigger('actions.find');
  }

  toggleComment(): void {
    this.trigger('editor.action.commentLine');
  }

  focus(): void {
    this.view.focus();
  }

  dispose(): void {
    for (const each of [...this.subscriptions, ...this.actions, this.view, this.model]) each.dispose();
    this.frame.remove();
  }

  private get caret(): IPosition {
    return this.view.getPosition() ?? { lineNumber: 1, column: 1 };
  }

  private trigger(action: string): void {
    this.focus();
    this.view.trigger('aprinde', action, undefined);
  }

  /** Puts every word of ours into the reader's language. */
  private speak(): void {
    this.frame.showHint();
    this.view.updateOptions({
      ariaLabel: `${this.options.label}. ${t(editorText.wayOut)}`,
      readOnlyMessage: { value: t(editorText.readOnly) },
    });
    for (const action of this.actions) action.dispose();
    this.actions = this.describeActions().map((action) => this.view.addAction(action));
  }

  private describeActions(): editor.IActionDescriptor[] {
    const { onRun } = this.options;
    const run = {
      id: 'aprinde.run',
      label: t(workbenchText.run),
      keybindings: [KeyMod.CtrlCmd | KeyCode.Enter],
      contextMenuGroupId: 'navigation',
    };
    return [
      ...(onRun ? [{ ...run, run: () => onRun() }] : []),
      {
        id: 'aprinde.format',
        label: t(workbenchText.format),
        keybindings: [KeyMod.Shift | KeyMod.Alt | KeyCode.KeyF],
        precondition: '!editorReadonly && editorLangId == javascript',
        contextMenuGroupId: '1_modification',
        run: () => this.format().catch(explainRefusal),
      },
      {
        id: 'aprinde.breakpoint',
        label: t(debuggerButtonText.breakpoint),
        keybindings: [KeyCode.F9],
        contextMenuGroupId: 'navigation',
        run: () => this.toggleBreakpoint(),
      },
      {
        id: LEAVE,
        label: t(editorText.wayOut),
        keybindings: [KeyCode.Escape],
        precondition: NOTHING_TO_CLOSE,
        run: () => this.frame.leave(),
      },
    ];
  }
}
