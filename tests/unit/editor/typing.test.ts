import { readdirSync, readFileSync } from 'node:fs';
import { insertNewlineAndIndent } from '@codemirror/commands';
import { EditorState } from '@codemirror/state';
import { expect, test } from 'vitest';
import { LANGUAGES } from '../../../src/workbench/editor/plain/languages.ts';
import { typeText, typing } from '../../../src/workbench/editor/plain/typing.ts';

/** Types as an on-screen keyboard does, with no key events, at the end of `doc`. */
function typed(keys: string, language = 'javascript', doc = '') {
  const extensions = [LANGUAGES[language], typing];
  let state = EditorState.create({ doc, selection: { anchor: doc.length }, extensions });
  for (const key of keys) {
    const command = key === '\n' ? insertNewlineAndIndent : typeText(key);
    command({ state, dispatch: (transaction) => (state = transaction.state) });
  }
  return state.doc.toString();
}

test('every indented block that a shipped lesson prints comes out as printed', () => {
  const examples = readdirSync('lessons', { recursive: true })
    .filter((path) => path.endsWith('.md'))
    .flatMap((path) => [
      ...readFileSync(`lessons/${path}`, 'utf8').matchAll(/^```(js|pseudo).*\n([^]*?)\n```/gm),
    ]);
  const blocks = new Map(
    examples.filter(([, , code]) => code.includes('\n ')).map(([, kind, code]) => [code, kind]),
  );
  expect(blocks.size).toBeGreaterThan(40);
  const results = [...blocks].map(([code, kind]) => [code, typed(code, kind === 'js' ? 'javascript' : kind)]);
  expect(results.filter(([code, result]) => code !== result)).toEqual([]);
});

test('a block that is copied into a function keeps its shape, one level deeper', () => {
  const keys = '\nif (a) {\n  f([\n    1,\n  ]);\n}';
  expect(typed(keys, 'javascript', 'function F() {')).toBe(`function F() {${keys.replaceAll('\n', '\n  ')}`);
});

test('fewer spaces than above leave a block, and no spaces keep the indent that Enter gave', () => {
  const block = 'CLASS A:\n  METHOD f():\n    pass\n\n  METHOD g():\n    pass';
  expect(typed(block, 'pseudo')).toBe(block);
  expect(typed('if a:\n  f()\ng()', 'pseudo')).toBe('if a:\n  f()\n  g()');
});

test.each([
  ['if a:\nif b:\nf()\nelse:\ng()\nelse:', 'if a:\n  if b:\n    f()\n  else:\n    g()\nelse:'],
  ['if a:\nif b: f()\nelse:', 'if a:\n  if b: f()\n  else:'],
  ['while a:\nf()\nelse:', 'while a:\n  f()\n  else:'],
])('in pseudo-code, an else goes under the nearest if that has none: %j', (keys, expected) => {
  expect(typed(keys, 'pseudo')).toBe(expected);
});

test.each([
  [
    'CLASS A:\nCONSTRUCTOR A():\nif a:\nf()\nMETHOD g():\npass\nCLASS B:\nMETHOD h():\npass\nFUNCTION i():',
    'CLASS A:\n  CONSTRUCTOR A():\n    if a:\n      f()\n  METHOD g():\n    pass\nCLASS B:\n  METHOD h():\n    pass\nFUNCTION i():',
  ],
  [
    'a match\ncase 1:\nb match\ncase "x":\nf()\ncase _:\ng()\nelse:',
    'a match\n  case 1:\n    b match\n      case "x":\n        f()\n      case _:\n        g()\n      else:',
  ],
  ['METHOD f():\ncase = 1\nmethod = 2\nclasses = 3', 'METHOD f():\n  case = 1\n  method = 2\n  classes = 3'],
])('a class, a method and a case end the block above, and a variable does not: %j', (keys, expected) => {
  expect(typed(keys, 'pseudo')).toBe(expected);
});

test("a lesson's block that is typed at the end of a method goes where it belongs", () => {
  const above = 'CLASS A:\n  METHOD f():\n    pass';
  const [method, child] = ['\nMETHOD g():\n  if a:\n    f()', '\nCLASS B:\n  METHOD g():\n    pass'];
  expect(typed(method, 'pseudo', above)).toBe(above + method.replaceAll('\n', '\n  '));
  expect(typed(child, 'pseudo', above)).toBe(above + child);
});

test('after an empty line, only one who types the spaces of pseudo-code goes back to the margin', () => {
  const example = /```pseudo\n([^]*?)\n```/.exec(readFileSync('docs/pseudo-code.md', 'utf8'))[1];
  expect(typed(example, 'pseudo')).toBe(example);
  expect(typed('if a:\nf()\n\ng()', 'pseudo')).toBe('if a:\n  f()\n\n  g()');
  expect(typed('if (a) {\n  f();\n\ng();')).toBe('if (a) {\n  f();\n\n  g();');
});

test('a bracket in a text or a comment closes nothing', () => {
  const block = 'if (a) {\n  if (b) { // :)\n    f(\'}\', "(");\n  }\n}';
  expect(typed(block.replace(/^ +/gm, ''))).toBe(block);
});
