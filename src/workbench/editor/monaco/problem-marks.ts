import { editor, type IRange } from 'monaco-editor/editor';
import { prose } from '../../../language/assist/markdown.ts';
import { problemMessage, type Fix, type Problem } from '../../../language/problem.ts';
import { locale } from '../../../platform/ui/settings.ts';
import { MarkList, stopsRun, type OwnedMark, type Owner } from '../mark-list.ts';
import { rangeOf } from './ranges.ts';

export interface MarkedProblem {
  readonly range: IRange;
  readonly message: string;
  readonly fix: Fix | undefined;
}

const marksOfModel = new WeakMap<editor.ITextModel, ProblemMarks>();

/** The problems shown in one document. They last as long as it does. */
export class ProblemMarks {
  private readonly marks = new MarkList();
  private decorations: string[] = [];

  static of(model: editor.ITextModel): ProblemMarks {
    const marks = marksOfModel.get(model) ?? new ProblemMarks(model);
    marksOfModel.set(model, marks);
    return marks;
  }

  private constructor(private readonly model: editor.ITextModel) {
    model.onDidChangeContent(({ changes }) => this.follow(changes));
    model.onWillDispose(locale.subscribe(() => this.draw()));
  }

  get all(): readonly OwnedMark[] {
    return this.marks.all;
  }

  set all(marks: readonly OwnedMark[]) {
    this.marks.all = marks;
    this.draw();
  }

  set(owner: Owner, problems: readonly Problem[]): void {
    this.marks.set(owner, problems, this.model.getValue());
    this.draw();
  }

  /** The problems that touch a range. One that both the run and the typing have found comes once. */
  at(place: IRange): MarkedProblem[] {
    const found = new Map<string, MarkedProblem>();
    for (const { underline, problem, source } of this.marks.all) {
      const range = rangeOf(this.model, underline);
      if (!range.intersectRanges(place)) continue;
      const message = problemMessage(locale.value, problem);
      const fix = source === this.model.getValue() ? problem.fix : undefined;
      if (!found.get(message)?.fix) found.set(message, { range, message, fix });
    }
    return [...found.values()];
  }

  /** Monaco lists the changes from the end of the text backwards, so each one's offsets still hold. */
  private follow(changes: readonly editor.IModelContentChange[]): void {
    if (this.marks.all.length === 0) return;
    for (const { rangeOffset, rangeLength, text } of changes)
      this.marks.follow({ start: rangeOffset, end: rangeOffset + rangeLength, text });
    this.draw();
  }

  private draw(): void {
    const decorations = this.marks.distinct.flatMap((mark) => this.decorationsOf(mark));
    this.decorations = this.model.deltaDecorations(this.decorations, decorations);
  }

  private decorationsOf({ owner, problem, underline }: OwnedMark): editor.IModelDeltaDecoration[] {
    const range = rangeOf(this.model, underline);
    const color = {
      id: problem.severity === 'error' ? 'editorError.foreground' : 'editorWarning.foreground',
    };
    const squiggle: editor.IModelDecorationOptions = {
      className: `squiggly-${problem.severity}`,
      showIfCollapsed: true,
      overviewRuler: { color, position: editor.OverviewRulerLane.Right },
    };
    if (!stopsRun(owner, problem)) return [{ range, options: squiggle }];
    const line: editor.IModelDecorationOptions = {
      isWholeLine: true,
      className: 'code-error-line',
      glyphMarginClassName: 'code-error-sign',
      glyphMarginHoverMessage: { value: prose(problemMessage(locale.value, problem)) },
    };
    return [
      { range, options: squiggle },
      { range: range.collapseToStart(), options: line },
    ];
  }
}
