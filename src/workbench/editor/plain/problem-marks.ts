import { RangeSet, StateEffect, StateField, type EditorState } from '@codemirror/state';
import { Decoration, EditorView, gutterLineClass, type DecorationSet } from '@codemirror/view';
import { touches } from '../../../language/assist/span.ts';
import type { TextEdit } from '../../../language/problem.ts';
import { MarkList, stopsRun, type OwnedMark } from '../mark-list.ts';
import { MarginClass } from './margin-class.ts';

const ERROR_LINE = Decoration.line({ class: 'code-error-line' });
const ERROR_SIGN = new MarginClass('has-error');

export const setMarks = StateEffect.define<readonly OwnedMark[]>();

/** The problems of the document. A list in this field is never changed, but replaced. */
export const problemMarks: StateField<MarkList> = StateField.define({
  create: () => new MarkList(),
  update(marks, { changes, effects }) {
    for (const effect of effects) if (effect.is(setMarks)) return new MarkList(effect.value);
    if (changes.empty || marks.all.length === 0) return marks;
    // From the end of the text backwards, so that each edit's offsets still hold.
    const edits: TextEdit[] = [];
    changes.iterChanges((start, end, _newStart, _newEnd, text) =>
      edits.push({ start, end, text: text.toString() }),
    );
    const followed = new MarkList(marks.all);
    for (const edit of edits.reverse()) followed.follow(edit);
    return followed;
  },
  provide: (field) => [
    EditorView.outerDecorations.compute([field], decorations),
    gutterLineClass.compute([field], (state) =>
      RangeSet.of(
        errorLineStarts(state).map((start) => ERROR_SIGN.range(start)),
        true,
      ),
    ),
  ],
});

function errorLineStarts(state: EditorState): number[] {
  return state
    .field(problemMarks)
    .distinct.filter(({ owner, problem }) => stopsRun(owner, problem))
    .map(({ underline }) => state.doc.lineAt(underline.start).from);
}

function decorations(state: EditorState): DecorationSet {
  const underlines = state
    .field(problemMarks)
    .distinct.filter(({ underline }) => underline.end > underline.start)
    .map(({ problem, underline }) =>
      Decoration.mark({ class: `plain-${problem.severity}` }).range(underline.start, underline.end),
    );
  return Decoration.set(
    [...underlines, ...errorLineStarts(state).map((start) => ERROR_LINE.range(start))],
    true,
  );
}

/** A run's fix goes stale with the first edit, while the same one found in typing is renewed. */
function withFreshFix(state: EditorState, mark: OwnedMark | undefined): OwnedMark | undefined {
  const renewed = state
    .field(problemMarks)
    .all.find((other) => other.underline.start === mark?.underline.start && canFix(state, other));
  return renewed ?? mark;
}

export function canFix(state: EditorState, { problem, source }: OwnedMark): boolean {
  return problem.fix !== undefined && !state.readOnly && source === state.doc.toString();
}

export function problemAt(state: EditorState, offset: number): OwnedMark | undefined {
  const marks = state.field(problemMarks).distinct;
  return withFreshFix(
    state,
    marks.find(({ underline }) => touches(underline, offset)),
  );
}

/** The problem under the caret, or else on its line, or else the first. */
export function nearestProblem(state: EditorState): OwnedMark | undefined {
  const caret = state.selection.main.head;
  const { from, to } = state.doc.lineAt(caret);
  const marks = state.field(problemMarks).distinct;
  const onLine = marks.find(({ underline }) => touches({ start: from, end: to }, underline.start));
  return problemAt(state, caret) ?? withFreshFix(state, onLine ?? marks[0]);
}
