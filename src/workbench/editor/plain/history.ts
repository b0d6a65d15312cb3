import { redo, redoDepth, undo, undoDepth } from '@codemirror/commands';
import type { EditorState, StateCommand } from '@codemirror/state';
import { readHistory, replayHistory, type UndoHistory } from '../undo-history.ts';
import { asOneStep } from './edits.ts';

/** Runs commands on a state that no view shows. */
class Scratch {
  constructor(public state: EditorState) {}

  run(command: StateCommand): void {
    command({
      state: this.state,
      dispatch: ({ state }) => {
        this.state = state;
      },
    });
  }
}

export function historyOf(state: EditorState): UndoHistory {
  const scratch = new Scratch(state);
  return readHistory({
    text: () => scratch.state.doc.toString(),
    canUndo: () => undoDepth(scratch.state) > 0,
    canRedo: () => redoDepth(scratch.state) > 0,
    undo: () => scratch.run(undo),
    redo: () => scratch.run(redo),
  });
}

/** The state must hold the history's first text. */
export function withHistory(state: EditorState, history: UndoHistory): EditorState {
  const scratch = new Scratch(state);
  replayHistory(history, {
    edit(edit) {
      // An undo puts the caret back where it was before the edit.
      const atEdit = scratch.state.update({ selection: { anchor: edit.end } }).state;
      scratch.state = atEdit.update(asOneStep([edit])).state;
    },
    undo: () => scratch.run(undo),
  });
  return scratch.state;
}
