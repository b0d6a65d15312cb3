import { hoverTooltip, type EditorView } from '@codemirror/view';
import { render, type TemplateResult } from 'lit';
import { problemCard } from '../../stage/problem-card.ts';
import { division } from '../editor-frame.ts';
import type { OwnedMark } from '../mark-list.ts';
import { asOneStep, moveCaret } from './edits.ts';
import { canFix, problemAt } from './problem-marks.ts';

/** A problem in words, with the button that fixes it. */
export function explainProblem(view: EditorView, mark: OwnedMark): TemplateResult {
  const { problem, underline } = mark;
  const show = (): void => moveCaret(view, underline.start);
  const fix = (): void => {
    show();
    view.dispatch(asOneStep(problem.fix?.edits ?? []));
  };
  const line = view.state.doc.lineAt(underline.start).number;
  return problemCard(
    { ...problem, line, details: undefined },
    { show, fix, canFix: () => canFix(view.state, mark) },
  );
}

export const problemHover = hoverTooltip(
  (view, offset) => {
    const mark = problemAt(view.state, offset);
    if (!mark) return null;
    const dom = division('plain-problem-hover');
    render(explainProblem(view, mark), dom);
    return { pos: mark.underline.start, end: mark.underline.end, create: () => ({ dom }) };
  },
  { hideOnChange: true },
);
