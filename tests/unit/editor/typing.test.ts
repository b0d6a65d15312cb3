import {
  indentLess,
  indentMore,
  insertNewlineAndIndent,
  toggleLineComment,
  undo,
} from '@codemirror/commands';
import { ensureSyntaxTree } from '@codemirror/language';
import { EditorState } from '@codemirror/state';
import { expect, test } from 'vitest';
import { applyEdits } from '../../../src/language/problem.ts';
import { matchesOf, queryFor } from '../../../src/workbench/editor/plain/find-query.ts';
import { LANGUAGES } from '../../../src/workbench/editor/plain/languages.ts';
import { selectMoreLines, typeText, typing } from '../../../src/workbench/editor/plain/typing.ts';

/** One `|` is the caret, and two hold a selection. */
function after(marked, commands, language = 'javascript') {
  const anchor = marked.indexOf('|');
  let state = EditorState.create({
    doc: marked.replaceAll('|', ''),
    selection: { anchor, head: Math.max(anchor, marked.lastIndexOf('|') - 1) },
    extensions: [typing, LANGUAGES[language]],
  });
  // CodeMirror parses only for a few milliseconds at a time, which a busy computer may spend on something else.
  ensureSyntaxTree(state, state.doc.length, Infinity);
  state = state.update().state;
  for (const command of [commands].flat())
    command({ state, dispatch: (transaction) => (state = transaction.state) });
  const { from, to } = state.selection.main;
  return applyEdits(
    state.doc.toString(),
    [...new Set([from, to])].map((at) => ({ start: at, end: at, text: '|' })),
  );
}

const key = (typed) => (typed === '\n' ? insertNewlineAndIndent : typeText(typed));

test.each([
  ['  a();|', '\n', 'javascript', '  a();\n  |'],
  ['if (a) { // why|', '\n', 'javascript', 'if (a) { // why\n  |'],
  ['  // if (a) {|', '\n', 'javascript', '  // if (a) {\n  |'],
  ['  f(() => {|})', '\n', 'javascript', '  f(() => {\n    |\n  })'],
  ['  a|bc|', '\n', 'javascript', '  a\n  |'],
  ['if a: # why|', '\n', 'pseudo', 'if a: # why\n  |'],
  ['# note:|', '\n', 'pseudo', '# note:\n|'],
  [' f {\n   g {\n   }\n   |', '}', 'javascript', ' f {\n   g {\n   }\n }|'],
  ['  |', '}', 'javascript', '  }|'],
  ['{\n  a = {|', '}', 'javascript', '{\n  a = {}|'],
])('in %j, typing %j in %s gives %j', (before, typed, language, expected) => {
  expect(after(before, key(typed), language)).toBe(expected);
});

test('whole lines move right and left, but not the one that a selection only touches', () => {
  expect(after('a|\nb\n|c', indentMore)).toBe('  a|\n  b\n|c');
  expect(after(' |  a\n b\nc|', indentLess)).toBe(' |a\nb\nc|');
});

test.each([
  ['  a|\n\n    b|', 'javascript', '  // a|\n\n  //   b|'],
  ['// a|\nb|', 'javascript', '// // a|\n// b|'],
  ['a|', 'pseudo', '# a|'],
])('%j is commented in %s as %j, and back', (plain, language, commented) => {
  const toggle = (text) => after(text, toggleLineComment, language);
  expect([toggle(plain), toggle(commented)]).toEqual([commented, plain]);
});

test('a search takes signs as they are, and capitals as small letters', () => {
  expect(
    matchesOf(EditorState.create({ doc: 'Ș[a.] ș[a.] ș[ab]' }), queryFor('ș[a.]')).map(({ start }) => start),
  ).toEqual([0, 6]);
});

test('undo takes back a word or a run of erasing at a time', () => {
  const erase = ({ state, dispatch }) => {
    const { head } = state.selection.main;
    dispatch(state.update({ changes: { from: head - 1, to: head }, userEvent: 'delete.backward' }));
  };
  const commands = [...[...'let rand'].map(key), erase, erase];
  const undone = [0, 1, 2, 3].map((times) => after('|', [...commands, ...Array(times).fill(undo)]));
  expect(undone).toEqual(['let ra|', 'let rand|', 'let|', '|']);
});

test('each press of Select the line takes one line more', () => {
  expect(after('a|b\nc\nd', selectMoreLines)).toBe('|ab\n|c\nd');
  expect(after('|ab\n|c\nd', selectMoreLines)).toBe('|ab\nc\n|d');
});
