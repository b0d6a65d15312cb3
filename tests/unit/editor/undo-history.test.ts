import { redo, undo } from '@codemirror/commands';
import { EditorState } from '@codemirror/state';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyEdits } from '../../../src/language/problem.ts';
import { historyOf, withHistory } from '../../../src/workbench/editor/plain/history.ts';
import { typing } from '../../../src/workbench/editor/plain/typing.ts';
import { editBetween } from '../../../src/workbench/editor/undo-history.ts';

const text = fc.string({ unit: fc.constantFrom('a', 'b', '\n', '🍎', '🍏') });
const stateOf = (doc) => EditorState.create({ doc, extensions: typing });

/** Each text that a command leads to, for as long as it can be repeated. */
function textsBy(command, start) {
  const texts = [];
  let state = start;
  while (command({ state, dispatch: (transaction) => (state = transaction.state) }))
    texts.push(state.doc.toString());
  return texts;
}

test('the edit between two texts leads from one to the other, and cuts no letter in two', () => {
  fc.assert(
    fc.property(text, text, (before, wanted) => {
      const edit = editBetween(before, wanted);
      expect(applyEdits(before, [edit])).toBe(wanted);
      expect(`${edit.text} ${before.slice(edit.start, edit.end)}`).not.toMatch(/\p{Surrogate}/u);
    }),
    { seed: 1 },
  );
  expect(editBetween('a\n\n', 'a\nb\n')).toEqual({ start: 2, end: 2, text: 'b' });
});

test('a history that is handed over undoes and redoes through the same texts', () => {
  fc.assert(
    fc.property(fc.uniqueArray(text, { minLength: 1 }), fc.nat(), (texts, pick) => {
      const present = pick % texts.length;
      const edits = texts.slice(1).map((each, at) => editBetween(texts[at], each));
      const history = historyOf(
        withHistory(stateOf(texts[0]), { firstText: texts[0], edits, undone: edits.length - present }),
      );
      const state = withHistory(stateOf(history.firstText), history);
      expect(state.doc.toString()).toBe(texts[present]);
      expect(textsBy(undo, state)).toEqual(texts.slice(0, present).reverse());
      expect(textsBy(redo, state)).toEqual(texts.slice(present + 1));
    }),
    { seed: 1 },
  );
});

test('a step that changed nothing is left out, and the text stays', () => {
  const edits = ['b', 'b', 'c'].map((letter) => ({ start: 0, end: 1, text: letter }));
  const history = historyOf(withHistory(stateOf('a'), { firstText: 'a', edits, undone: 2 }));
  expect(history).toEqual({ firstText: 'a', edits: [edits[0], edits[2]], undone: 1 });
});
