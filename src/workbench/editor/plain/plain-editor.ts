import { html, nothing, render } from 'lit';
import { editorText } from '../../../language/words/editor.ts';
import { refusal } from '../../../platform/i18n/user-error.ts';
import { endOfLine, touches, type Span } from '../../../language/assist/span.ts';
import { Lines } from '../../../language/lines.ts';
import type { Problem, TextEdit } from '../../../language/problem.ts';
import { attempt } from '../../../platform/ui/dialog.ts';
import { problemCard } from '../../stage/problem-card.ts';
import { locale, t } from '../../../platform/ui/settings.ts';
import { division, EditorFrame } from '../editor-frame.ts';
import type { Editor, EditorLanguage, EditorOptions, StepPlace } from '../editor.ts';
import { formatInWorker } from '../formatter.ts';
import { MarkList, stopsRun, type OwnedMark, type Owner } from '../mark-list.ts';
import { Breakpoints } from './breakpoints.ts';
import { editBetween, indent, outdent, toggleComment } from './commands.ts';
import { FindBar } from './find-bar.ts';
import { makeRoomForKeyboard } from './keyboard-room.ts';
import { LineView, type Decoration } from './line-view.ts';
import './plain-editor.css';
import { shortcutOf, type Shortcut } from './shortcuts.ts';
import { noteCopy, signRow } from './sign-row.ts';
import { TextField } from './text-field.ts';

/** How much is kept in view above and below a place that is scrolled to, in pixels. */
const SCROLL_MARGIN = 12;

/** An editor on a textarea, for touch screens. */
export class PlainEditor implements Editor {
  private readonly field = new TextField((edits) => this.followEdits(edits));
  private readonly lines = new LineView();
  private readonly sheet = division('plain-sheet', this.lines.element, this.field.element);
  private readonly scroller = division('plain-scroller', this.sheet);
  private readonly above = division('plain-above');
  private readonly below = division('plain-below');
  private readonly findBar = new FindBar(this.field, this);
  private readonly frame: EditorFrame;
  private readonly cleanUps: (() => void)[];
  private marks = new MarkList();
  private breakpoints = new Breakpoints();
  private step?: Span;

  constructor(
    container: HTMLElement,
    private readonly options: EditorOptions,
  ) {
    const { element } = this.field;
    this.frame = new EditorFrame(container, options.label, 'plain-editor', () => this.focus());
    this.frame.surface.append(this.above, this.scroller, this.below);
    element.readOnly = options.readOnly ?? false;
    element.addEventListener('keydown', (event) => this.onKey(event));
    for (const event of ['copy', 'cut']) element.addEventListener(event, () => noteCopy(this.field));
    for (const event of ['focus', 'blur']) element.addEventListener(event, () => options.onCaretMove?.());
    this.lines.element.addEventListener('click', ({ clientY }) =>
      this.toggleBreakpointAt(this.lines.offsetAtHeight(clientY)),
    );
    // Some browsers tell only the document that the caret has moved.
    const onSelection = (): unknown => this.hasFocus && this.followCaret();
    document.addEventListener('selectionchange', onSelection);
    const resizing = new ResizeObserver(() => this.hasFocus && this.reveal(this.field.caret));
    resizing.observe(this.scroller);
    this.cleanUps = [
      () => document.removeEventListener('selectionchange', onSelection),
      () => resizing.disconnect(),
      locale.subscribe(() => this.draw()),
      makeRoomForKeyboard(this.frame.surface, () =>
        this.scroller.parentElement?.scrollIntoView({ block: 'nearest' }),
      ),
    ];
    this.field.load(options.text, options.language);
    this.draw();
  }

  get text(): string {
    return this.field.text;
  }

  get caretLine(): number | undefined {
    return this.hasFocus ? this.lines.lineOf(this.field.caret) : undefined;
  }

  load(text: string, language: EditorLanguage): void {
    this.field.load(text, language);
    this.marks = new MarkList();
    this.breakpoints = new Breakpoints();
    this.step = undefined;
    this.draw();
    this.scroller.scrollTop = 0;
    this.reportBreakpoints();
  }

  edit(edits: readonly TextEdit[]): void {
    this.field.change({ edits });
  }

  markProblems(owner: Owner, problems: readonly Problem[]): void {
    this.marks.set(owner, problems, this.text);
    this.draw();
  }

  showStep(place: StepPlace | undefined): void {
    const lines = new Lines(this.text);
    this.step = place && { start: lines.offsetOf(place.start), end: lines.offsetOf(place.end) };
    this.draw();
    // A statement may wrap. Where it is too long for the view, its start is what stays.
    if (this.step) for (const offset of [this.step.end, this.step.start]) this.reveal(offset);
  }

  toggleBreakpoint(): void {
    this.toggleBreakpointAt(this.field.caret);
  }

  goTo(line: number, column: number): void {
    const lineStart = new Lines(this.text).offsetOf({ line: Math.max(1, line), column: 1 });
    this.moveCaret(Math.min(lineStart + Math.max(0, column - 1), endOfLine(this.text, lineStart)));
  }

  async format(): Promise<void> {
    const { text, language, caret } = this.field;
    if (language !== 'javascript') throw refusal(editorText.formatOnlyJavaScript);
    const tidy = await formatInWorker({ text, caret });
    // Whatever was typed while the formatter worked must not be overwritten.
    if (this.sheet.isConnected && this.text === text)
      this.field.change({ edits: [editBetween(text, tidy.text)], caret: tidy.caret });
  }

  find(): void {
    this.openFindBar('wanted');
  }

  toggleComment(): void {
    this.focus();
    this.field.change(toggleComment(this.field.state, this.field.language));
  }

  focus(): void {
    this.field.element.focus({ preventScroll: true });
  }

  showSelection(): void {
    this.draw();
    this.reveal(this.field.caret);
  }

  dispose(): void {
    for (const cleanUp of this.cleanUps) cleanUp();
    this.frame.remove();
  }

  private get hasFocus(): boolean {
    return document.activeElement === this.field.element;
  }

  /** The problem under the caret, or else on its line, or else the first. */
  private get explained(): OwnedMark | undefined {
    const { caret } = this.field;
    const marks = this.marks.distinct;
    const line = this.lines.lineOf(caret);
    const mark =
      marks.find(({ underline }) => touches(underline, caret)) ??
      marks.find(({ underline }) => this.lines.lineOf(underline.start) === line) ??
      marks[0];
    // A run's fix goes stale with the first edit, while the same one found in typing is renewed.
    const renewed = this.marks.all.find(
      ({ underline, problem, source }) =>
        underline.start === mark?.underline.start && problem.fix && source === this.text,
    );
    return renewed ?? mark;
  }

  private onKey(event: KeyboardEvent): void {
    const { field } = this;
    const actions: Record<Shortcut, (() => unknown) | undefined> = {
      run: this.options.onRun,
      leave: () => this.frame.leave(),
      indent: () => field.change(indent(field.state)),
      outdent: () => field.change(outdent(field.state)),
      undo: () => field.travel('undo'),
      redo: () => field.travel('redo'),
      comment: () => this.toggleComment(),
      find: () => this.find(),
      goToLine: () => this.openFindBar('line'),
      format: () => attempt(() => this.format()),
      breakpoint: () => this.toggleBreakpoint(),
      fix: () => this.below.querySelector<HTMLElement>('.fix')?.focus(),
    };
    const shortcut = shortcutOf(event);
    const action = shortcut && actions[shortcut];
    if (!action) return;
    event.preventDefault();
    action();
  }

  private openFindBar(box: 'wanted' | 'line'): void {
    this.findBar.isOpen = true;
    this.draw();
    this.above.querySelector<HTMLElement>(`[name=${box}]`)?.focus();
  }

  private moveCaret(offset: number): void {
    this.field.select({ start: offset, end: offset });
    this.focus();
    this.showSelection();
  }

  private followCaret(): void {
    this.drawControls();
    this.options.onCaretMove?.();
  }

  private followEdits(edits: readonly TextEdit[]): void {
    for (const edit of edits.toSorted((a, b) => b.start - a.start)) this.marks.follow(edit);
    this.breakpoints.follow(edits);
    this.step = undefined;
    this.showSelection();
    if (this.breakpoints.offsets.length > 0) this.reportBreakpoints();
    this.options.onChange?.(this.text);
  }

  private toggleBreakpointAt(offset: number | undefined): void {
    if (offset === undefined || !this.options.onBreakpoints) return;
    this.breakpoints.toggle(this.text, offset);
    this.draw();
    this.reportBreakpoints();
  }

  private reportBreakpoints(): void {
    this.options.onBreakpoints?.([
      ...new Set(this.breakpoints.offsets.map((offset) => this.lines.lineOf(offset))),
    ]);
  }

  private reveal(offset: number): void {
    // The textarea scrolls itself when a line is added, before the lines under it have grown.
    this.field.element.scrollTop = 0;
    const place = this.lines.boxOf(offset);
    const view = this.scroller.getBoundingClientRect();
    if (!place) return;
    const [above, below] = [place.top - SCROLL_MARGIN - view.top, place.bottom + SCROLL_MARGIN - view.bottom];
    this.scroller.scrollTop += below > 0 ? below : Math.min(0, above);
  }

  private draw(): void {
    const { step } = this;
    const found = this.findBar.current;
    const decorations: Decoration[] = [
      ...this.marks.distinct.map(({ owner, problem, underline }) => ({
        ...underline,
        look: `plain-${problem.severity}`,
        lineLook: stopsRun(owner, problem) ? 'code-error-line' : undefined,
      })),
      ...this.breakpoints.offsets.map((start) => ({ start, end: start, lineLook: 'has-breakpoint' })),
      ...(step ? [{ ...step, look: 'code-step', lineLook: 'code-step-line' }] : []),
      ...(found ? [{ ...found, look: 'code-step' }] : []),
    ];
    this.lines.show(this.text, decorations);
    this.field.element.setAttribute('aria-label', `${this.options.label}. ${t(editorText.wayOut)}`);
    this.frame.showHint();
    this.drawControls();
  }

  private drawControls(): void {
    const { field, explained } = this;
    render(this.findBar.render(), this.above);
    render(
      html`<div class="plain-problem" aria-live="polite">${explained && this.explain(explained)}</div>
        ${field.element.readOnly ? nothing : signRow(field, () => this.showSelection())}`,
      this.below,
    );
  }

  private explain({ problem, underline, source }: OwnedMark): unknown {
    const show = (): void => this.moveCaret(underline.start);
    const fix = (): void => {
      show();
      this.edit(problem.fix?.edits ?? []);
    };
    const canFix = (): boolean => source === this.text && !this.field.element.readOnly;
    const line = this.lines.lineOf(underline.start);
    return problemCard({ ...problem, line, details: undefined }, { show, fix, canFix });
  }
}
