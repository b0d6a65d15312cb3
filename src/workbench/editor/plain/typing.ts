import { history, isolateHistory } from '@codemirror/commands';
import { indentOnInput, indentUnit } from '@codemirror/language';
import {
  EditorState,
  StateEffect,
  StateField,
  type Extension,
  type StateCommand,
  type Transaction,
} from '@codemirror/state';
import { afterEnter, afterOtherEdit, afterSpace, indentAtMargin, type TypedIndent } from '../typed-indent.ts';
import { MOST_UNDO_STEPS } from '../undo-history.ts';

const HOUR_MS = 3_600_000;

type EditKind = 'typing' | 'erasing' | 'other';

function insertedBy({ changes }: Transaction): string {
  let text = '';
  changes.iterChanges((_from, _to, _newFrom, _newTo, inserted) => {
    text += inserted.toString();
  });
  return text;
}

function kindOf(transaction: Transaction): EditKind {
  if (['delete.backward', 'delete.forward'].some((name) => transaction.isUserEvent(name))) return 'erasing';
  // A whole phrase, as from dictation, is a step of its own.
  return transaction.isUserEvent('input.type') && !/\S\s/.test(insertedBy(transaction)) ? 'typing' : 'other';
}

const lastEditKind = StateField.define<EditKind>({
  create: () => 'other',
  update: (kind, transaction) => (transaction.docChanged ? kindOf(transaction) : kind),
});

/** Letters typed, or erased, one after another are one step of undo, however slowly. A space starts the next. */
const undoByWord = EditorState.transactionExtender.of((transaction) => {
  if (!transaction.docChanged) return null;
  // Parting the pieces of a composed word would leave half of it after an undo.
  if (transaction.isUserEvent('input.type.compose') && !transaction.isUserEvent('input.type.compose.start'))
    return null;
  const kind = kindOf(transaction);
  const goesOn =
    kind !== 'other' &&
    kind === transaction.startState.field(lastEditKind) &&
    !/\s/.test(insertedBy(transaction));
  return goesOn ? null : { annotations: isolateHistory.of('before') };
});

const setTypedIndent = StateEffect.define<TypedIndent>();

const typedIndent = StateField.define<TypedIndent>({
  create: () => ({}),
  update(typed, transaction) {
    for (const effect of transaction.effects) if (effect.is(setTypedIndent)) return effect.value;
    if (!transaction.docChanged)
      return transaction.newSelection.eq(transaction.startState.selection) ? typed : {};
    const isEnter = transaction.isUserEvent('input') && /^\n\s*$/.test(insertedBy(transaction));
    return isEnter ? afterEnter(typed) : afterOtherEdit(typed);
  },
});

/** Goes by the text that arrives, since an on-screen keyboard does not say which key was pressed. */
const typeOverIndent = EditorState.transactionFilter.of((transaction) => {
  const { startState: state } = transaction;
  const { main, ranges } = state.selection;
  if (!transaction.isUserEvent('input.type') || insertedBy(transaction) !== ' ' || ranges.length > 1)
    return transaction;
  const { from } = state.doc.lineAt(main.head);
  const next = afterSpace(state.field(typedIndent), state.sliceDoc(from, main.head));
  if (!next) return transaction;
  return {
    changes: { from, to: main.head, insert: next.indent },
    selection: { anchor: from + next.indent.length },
    effects: setTypedIndent.of(next.typed),
    userEvent: 'input.type',
    scrollIntoView: true,
  };
});

const backToMargin = EditorState.transactionFilter.of((transaction) => {
  const { startState: state } = transaction;
  const { main, ranges } = state.selection;
  // Changing the line under a word that is being composed would break the word.
  const isPlainKey = transaction.isUserEvent('input.type') && !transaction.isUserEvent('input.type.compose');
  if (!isPlainKey || !/^\S/.test(insertedBy(transaction)) || ranges.length > 1) return transaction;
  const { from } = state.doc.lineAt(main.from);
  const indent = indentAtMargin(state.field(typedIndent), state.sliceDoc(from, main.from));
  if (indent === undefined || state.languageDataAt('blocksByIndent', from).length === 0) return transaction;
  return [transaction, { changes: { from: from + indent.length, to: main.from } }];
});

/** How typing indents and is undone. */
export const typing: Extension = [
  EditorState.tabSize.of(2),
  indentUnit.of('  '),
  indentOnInput(),
  typedIndent,
  typeOverIndent,
  backToMargin,
  history({ minDepth: MOST_UNDO_STEPS, newGroupDelay: HOUR_MS }),
  lastEditKind,
  undoByWord,
];

/** As if it came from the keyboard. */
export function typeText(text: string): StateCommand {
  return ({ state, dispatch }) => {
    dispatch(state.update(state.replaceSelection(text), { userEvent: 'input.type', scrollIntoView: true }));
    return true;
  };
}

/** The caret's line, or one line more when whole lines are selected already. */
export const selectMoreLines: StateCommand = ({ state, dispatch }) => {
  const { doc, selection } = state;
  const anchor = doc.lineAt(selection.main.from).from;
  const head = Math.min(doc.length, doc.lineAt(selection.main.to).to + 1);
  dispatch(state.update({ selection: { anchor, head }, scrollIntoView: true }));
  return true;
};
