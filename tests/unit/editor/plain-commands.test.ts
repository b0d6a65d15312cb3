import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyEdits } from '../../../src/language/problem.ts';
import {
  editBetween,
  indent,
  matchesOf,
  offsetAfter,
  outdent,
  toggleComment,
  type,
} from '../../../src/workbench/editor/plain/commands.ts';

/** One `|` is the caret, and two hold a selection. */
function after(marked, command) {
  const text = marked.replaceAll('|', '');
  const start = marked.indexOf('|');
  const selection = { start, end: Math.max(start, marked.lastIndexOf('|') - 1) };
  const { edits, caret } = command({ text, selection });
  const ends = new Set([selection.start, selection.end].map((offset) => caret ?? offsetAfter(offset, edits)));
  return applyEdits(
    applyEdits(text, edits),
    [...ends].map((at) => ({ start: at, end: at, text: '|' })),
  );
}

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
  expect(after(before, (state) => type(state, typed, language))).toBe(expected);
});

test('whole lines move right and left, but not the one that a selection only touches', () => {
  expect(after('a|\nb\n|c', indent)).toBe('  a|\n  b\n|c');
  expect(after(' |  a\n b\nc|', outdent)).toBe('| a\nb\nc|');
});

test.each([
  ['  a|\n\n    b|', 'javascript', '  // a|\n\n  //   b|'],
  ['// a|\nb|', 'javascript', '// // a|\n// b|'],
  ['a|', 'pseudo', '# a|'],
])('%j is commented in %s as %j, and back', (plain, language, commented) => {
  const toggle = (state) => toggleComment(state, language);
  expect([after(plain, toggle), after(commented, toggle)]).toEqual([commented, plain]);
});

test('a search takes signs as they are, and capitals as small letters', () => {
  expect(matchesOf('Ș[a.] ș[a.] ș[ab]', 'ș[a.]').map(({ start }) => start)).toEqual([0, 6]);
});

test('the edit between two texts leads from one to the other, wherever the caret is', () => {
  const text = fc.string({ unit: fc.constantFrom('a', 'b', '\n') });
  fc.assert(
    fc.property(text, text, fc.nat(12), (before, wanted, caret) => {
      expect(applyEdits(before, [editBetween(before, wanted, caret)])).toBe(wanted);
    }),
  );
  expect(editBetween('\n\n', '\n\n\n', 2)).toEqual({ start: 1, end: 1, text: '\n' });
});
