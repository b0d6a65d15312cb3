import { editor, Range, type IDisposable } from 'monaco-editor/editor';
import { MOST_BREAKPOINTS, type StepPlace } from '../editor.ts';

const BREAKPOINT: editor.IModelDecorationOptions = {
  glyphMarginClassName: 'code-breakpoint',
  stickiness: editor.TrackedRangeStickiness.NeverGrowsWhenTypingAtEdges,
};

/** Breakpoints in the margin, which move with their lines, and the statement at which the debugger stands. */
export class DebugMarks implements IDisposable {
  private readonly breakpoints: editor.IEditorDecorationsCollection;
  private readonly step: editor.IEditorDecorationsCollection;
  private readonly subscriptions: IDisposable[];

  constructor(
    private readonly view: editor.IStandaloneCodeEditor,
    private readonly onChange?: (lines: readonly number[]) => void,
  ) {
    this.breakpoints = view.createDecorationsCollection();
    this.step = view.createDecorationsCollection();
    this.subscriptions = [
      view.onMouseDown(({ target }) => {
        if (target.type === editor.MouseTargetType.GUTTER_GLYPH_MARGIN)
          this.toggle(target.position.lineNumber);
      }),
      view.onDidChangeModel(() => onChange?.([])),
      view.onDidChangeModelContent(() => this.breakpoints.length > 0 && onChange?.(this.lines)),
    ];
  }

  get lines(): number[] {
    return [...new Set(this.breakpoints.getRanges().map((range) => range.startLineNumber))];
  }

  toggle(line: number): void {
    const model = this.view.getModel();
    if (!this.onChange || !model) return;
    const lines = this.lines.includes(line)
      ? this.lines.filter((other) => other !== line)
      : [...this.lines, line];
    // On the line's first word, so that Enter in front of it takes the breakpoint along.
    const rangeOf = (at: number): Range => {
      const column = model.getLineFirstNonWhitespaceColumn(at) || 1;
      return new Range(at, column, at, column + 1);
    };
    this.breakpoints.set(
      lines.slice(-MOST_BREAKPOINTS).map((at) => ({ range: rangeOf(at), options: BREAKPOINT })),
    );
    this.onChange(this.lines);
  }

  showStep(place: StepPlace | undefined): void {
    if (!place) return this.step.clear();
    const { start, end } = place;
    const line = new Range(start.line, 1, start.line, 1);
    this.step.set([
      { range: line, options: { isWholeLine: true, className: 'code-step-line' } },
      {
        range: new Range(start.line, start.column, end.line, end.column),
        options: { className: 'code-step' },
      },
    ]);
    this.view.revealLineInCenterIfOutsideViewport(start.line, editor.ScrollType.Immediate);
  }

  dispose(): void {
    for (const subscription of this.subscriptions) subscription.dispose();
  }
}
