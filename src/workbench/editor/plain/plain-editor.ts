import { completionStatus, hasNextSnippetField } from '@codemirror/autocomplete';
import { toggleLineComment } from '@codemirror/commands';
import { bracketMatching } from '@codemirror/language';
import { searchPanelOpen } from '@codemirror/search';
import { Compartment, EditorSelection, EditorState, type Extension } from '@codemirror/state';
import {
  drawSelection,
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  lineNumbers,
  type BlockInfo,
  type ViewUpdate,
} from '@codemirror/view';
import { html, nothing, render } from 'lit';
import type { Position } from '../../../language/lines.ts';
import type { Problem, TextEdit } from '../../../language/problem.ts';
import { editorText } from '../../../language/words/editor.ts';
import { refusal } from '../../../platform/i18n/user-error.ts';
import { editorKind, locale, t, theme } from '../../../platform/ui/settings.ts';
import { division, EditorFrame } from '../editor-frame.ts';
import type { EditorLanguage, EditorOptions, StepPlace } from '../editor.ts';
import { explainRefusal } from '../explain-refusal.ts';
import { formatInWorker } from '../formatter.ts';
import { MarkList, type Owner } from '../mark-list.ts';
import type { ReplaceableEditor, Snapshot } from '../snapshot.ts';
import { editBetween } from '../undo-history.ts';
import { appearance, presentSettings } from './appearance.ts';
import { assist, pseudoAssist } from './assist.ts';
import { breakpointLines, breakpoints, toggleBreakpoint } from './breakpoints.ts';
import { asOneStep, moveCaret } from './edits.ts';
import { findBar, openFindBar } from './find-bar.ts';
import { historyOf, withHistory } from './history.ts';
import { keepCaretInView, makeRoomForKeyboard } from './keyboard-room.ts';
import { markedLines, setMarkedLines } from './marked-lines.ts';
import './plain-editor.css';
import { explainProblem, problemHover } from './problem-help.ts';
import { nearestProblem, problemMarks, setMarks } from './problem-marks.ts';
import { shortcuts } from './shortcuts.ts';
import { rememberCopies, signRow, tooltipsAboveSigns } from './sign-row.ts';
import { setStep, stepMark } from './step-mark.ts';
import { typing } from './typing.ts';
import { literalWidgets } from './widgets.ts';

/** The simple editor, on CodeMirror. It serves touch screens, and every screen until Monaco is ready. */
export class PlainEditor implements ReplaceableEditor {
  private readonly frame: EditorFrame;
  private readonly view: EditorView;
  private readonly below = division('plain-below');
  private readonly settings = new Compartment();
  private readonly cleanUps: (() => void)[];
  private language: EditorLanguage;
  private formatsUnderWay = 0;

  constructor(
    container: HTMLElement,
    private readonly options: EditorOptions,
  ) {
    this.language = options.language;
    this.frame = new EditorFrame(container, options.label, 'plain-editor', () => this.focus());
    const { surface } = this.frame;
    this.view = new EditorView({ state: this.stateOf(options.text), parent: surface });
    surface.append(this.below);
    this.cleanUps = [
      ...[locale, theme, editorKind].map((setting) => setting.subscribe(() => this.followSettings())),
      makeRoomForKeyboard(surface, () => surface.scrollIntoView({ block: 'nearest' })),
      keepCaretInView(this.view, () => this.view.hasFocus || this.isCaretLineExplained),
    ];
    this.drawControls();
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  get caretLine(): number | undefined {
    return this.hasFocus ? this.lineOf(this.caret) : undefined;
  }

  get isInUse(): boolean {
    if (this.formatsUnderWay > 0) return true;
    const { state, compositionStarted } = this.view;
    const hasSomethingOpen =
      completionStatus(state) !== null ||
      state.selection.ranges.length > 1 ||
      hasNextSnippetField(state) ||
      searchPanelOpen(state);
    return this.hasFocus ? compositionStarted || hasSomethingOpen : this.frame.hasFocus;
  }

  handOver(): Snapshot {
    const { view } = this;
    const { state } = view;
    const { anchor, head } = state.selection.main;
    const edge = view.scrollDOM.getBoundingClientRect().top - view.documentTop;
    const topLine = view.lineBlockAtHeight(edge);
    return {
      history: historyOf(state),
      selection: { anchor, head },
      scroll: { line: this.lineOf(topLine.from), pixels: edge - topLine.top },
      hasFocus: this.hasFocus,
      breakpoints: breakpointLines(state),
      marks: state.field(problemMarks).all,
    };
  }

  takeOver({ history, selection, scroll, breakpoints: lines, marks }: Snapshot, step?: StepPlace): void {
    const { view } = this;
    view.setState(withHistory(view.state, history));
    this.showStep(step);
    const topLine = view.state.doc.line(scroll.line);
    view.dispatch({
      selection,
      effects: [
        ...lines.map((line) => toggleBreakpoint.of(line)),
        setMarks.of(marks),
        EditorView.scrollIntoView(topLine.from, { y: 'start', yMargin: -scroll.pixels }),
      ],
    });
  }

  load(text: string, language: EditorLanguage): void {
    this.language = language;
    this.view.setState(this.stateOf(text));
    this.view.scrollDOM.scrollTop = 0;
    this.drawControls();
    this.options.onBreakpoints?.([]);
  }

  edit(edits: readonly TextEdit[]): void {
    if (!this.options.readOnly) this.view.dispatch(asOneStep(edits));
  }

  markProblems(owner: Owner, problems: readonly Problem[]): void {
    const marks = new MarkList(this.view.state.field(problemMarks).all);
    marks.set(owner, problems, this.text);
    this.view.dispatch({ effects: setMarks.of(marks.all) });
  }

  showStep(place: StepPlace | undefined): void {
    const step = place && { start: this.offsetOf(place.start), end: this.offsetOf(place.end) };
    // Where a statement is too long for the view, its start is what stays.
    const reveal = step ? [EditorView.scrollIntoView(EditorSelection.range(step.end, step.start))] : [];
    this.view.dispatch({ effects: [setStep.of(step), ...reveal] });
  }

  markLines(lines: readonly number[]): void {
    this.view.dispatch({ effects: setMarkedLines.of(lines) });
  }

  toggleBreakpoint(): void {
    this.toggleBreakpointAt(this.caret);
  }

  goTo(line: number, column: number): void {
    moveCaret(this.view, this.offsetOf({ line, column }));
  }

  showLine(line: number): void {
    const anchor = this.offsetOf({ line, column: Infinity });
    this.view.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y: 'center' }),
    });
  }

  async format(): Promise<void> {
    const { view, text, caret } = this;
    if (this.language !== 'javascript') throw refusal(editorText.formatOnlyJavaScript);
    this.formatsUnderWay++;
    const tidy = await formatInWorker({ text, caret }).finally(() => this.formatsUnderWay--);
    // Whatever was typed while the formatter worked must not be overwritten.
    if (!view.dom.isConnected || this.text !== text || tidy.text === text || this.options.readOnly) return;
    view.dispatch({
      ...asOneStep([editBetween(text, tidy.text)]),
      selection: { anchor: tidy.caret },
      scrollIntoView: true,
    });
  }

  find(): void {
    openFindBar(this.view, 'wanted');
  }

  toggleComment(): void {
    this.focus();
    toggleLineComment(this.view);
  }

  focus(): void {
    this.view.focus();
  }

  dispose(): void {
    for (const cleanUp of this.cleanUps) cleanUp();
    this.view.destroy();
    this.frame.remove();
  }

  /** Also while the user is in another window, so that they come back to their caret. */
  private get hasFocus(): boolean {
    return document.activeElement === this.view.contentDOM;
  }

  /** Run takes the focus away, and the explanation that comes up under the text must not cover its own line. */
  private get isCaretLineExplained(): boolean {
    const { state } = this.view;
    const mark = state.field(stepMark) ? undefined : nearestProblem(state);
    return !!mark && this.lineOf(mark.underline.start) === this.lineOf(this.caret);
  }

  private get caret(): number {
    return this.view.state.selection.main.head;
  }

  private lineOf(offset: number): number {
    return this.view.state.doc.lineAt(offset).number;
  }

  private offsetOf({ line, column }: Position): number {
    const { doc } = this.view.state;
    const { from, to } = doc.line(Math.min(Math.max(1, line), doc.lines));
    return Math.min(from + Math.max(0, column - 1), to);
  }

  private stateOf(text: string): EditorState {
    const { language, options } = this;
    const mousedown = (_view: EditorView, line: BlockInfo): boolean => {
      this.toggleBreakpointAt(line.from);
      return true;
    };
    return EditorState.create({
      doc: text,
      extensions: [
        this.settings.of(this.presentSettings()),
        EditorState.readOnly.of(options.readOnly ?? false),
        appearance(language),
        lineNumbers({ domEventHandlers: { mousedown } }),
        // A name in a snippet is typed in all its places at once.
        EditorState.allowMultipleSelections.of(true),
        EditorView.clickAddsSelectionRange.of(() => false),
        drawSelection(),
        highlightActiveLine(),
        highlightActiveLineGutter(),
        bracketMatching(),
        typing,
        rememberCopies,
        tooltipsAboveSigns,
        findBar,
        breakpoints,
        stepMark,
        markedLines,
        problemMarks,
        problemHover,
        language === 'javascript' ? assist : pseudoAssist,
        options.findWidgets ? literalWidgets(options.findWidgets) : [],
        shortcuts({
          run: () => options.onRun?.(),
          leave: () => this.frame.leave(),
          format: () => void this.format().catch(explainRefusal),
          toggleBreakpoint: () => this.toggleBreakpoint(),
          goToFix: () => this.below.querySelector<HTMLElement>('.fix')?.focus(),
        }),
        EditorView.updateListener.of((update) => this.report(update)),
      ],
    });
  }

  private presentSettings(): Extension {
    const label = `${this.options.label}. ${t(editorText.wayOut)}`;
    return [presentSettings(), EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' })];
  }

  private followSettings(): void {
    this.frame.showHint();
    this.view.dispatch({ effects: this.settings.reconfigure(this.presentSettings()) });
  }

  private toggleBreakpointAt(offset: number): void {
    if (this.options.onBreakpoints) this.view.dispatch({ effects: toggleBreakpoint.of(this.lineOf(offset)) });
  }

  private report({ state, startState, docChanged, selectionSet, focusChanged }: ViewUpdate): void {
    const { onBreakpoints, onChange, onCaretMove } = this.options;
    if (state !== startState) this.drawControls();
    if (state.field(breakpoints) !== startState.field(breakpoints)) onBreakpoints?.(breakpointLines(state));
    if (docChanged) onChange?.(this.text);
    if (docChanged || selectionSet || focusChanged) onCaretMove?.();
  }

  private drawControls(): void {
    const { view } = this;
    const { classList } = this.frame.surface;
    const isStandIn = editorKind.value === 'full';
    classList.toggle('is-stand-in', isStandIn);
    classList.toggle('is-debugging', view.state.field(stepMark) !== undefined);
    const problem = nearestProblem(view.state);
    render(
      html`<div class="plain-problem" aria-live="polite">${problem && explainProblem(view, problem)}</div>
        ${view.state.readOnly || isStandIn ? nothing : signRow(view, this.language)}`,
      this.below,
    );
  }
}
