import { isolateHistory } from '@codemirror/commands';
import type { TransactionSpec } from '@codemirror/state';
import type { EditorView } from '@codemirror/view';
import type { TextEdit } from '../../../language/problem.ts';

/** One Ctrl+Z takes back all of these edits, and nothing else. */
export function asOneStep(edits: readonly TextEdit[]): TransactionSpec {
  return {
    changes: edits.map(({ start, end, text }) => ({ from: start, to: end, insert: text })),
    annotations: isolateHistory.of('full'),
  };
}

export function moveCaret(view: EditorView, offset: number): void {
  view.dispatch({ selection: { anchor: offset }, scrollIntoView: true });
  view.focus();
}
