import { expect, test } from 'vitest';
import { codeBlocksOf, parseMarkdown } from '../../../src/packs/markdown.ts';

test.each([
  ['backticks', 'Try:\n\n```js part\na();\nb();\n```', 3],
  ['tildes', '~~~js part\na();\nb();\n~~~', 1],
  ['a quotation', 'Try:\n\n> ```js part\n> a();\n> b();\n> ```', 3],
  ['a list', '1. Try:\n   ```js part\n   a();\n   b();\n   ```', 2],
  ['a fence that is never closed', '``` js part \na();\nb();', 1],
])('a code block is found in %s', (_, text, line) => {
  expect(codeBlocksOf(text)).toEqual([{ info: 'js part', code: 'a();\nb();', line }]);
});

test('a fence that is shown inside a longer one is no block of its own', () => {
  expect(codeBlocksOf('````\n```js\na(\n```\n````')).toEqual([{ info: '', code: '```js\na(\n```', line: 1 }]);
});

test('a text becomes a tree in which HTML and bare addresses stay text', () => {
  expect(parseMarkdown('3. [a](#/b) `c`\n\n<b>&not; &notes; http://a.example')).toEqual([
    {
      tag: 'ol',
      start: 3,
      children: [
        {
          tag: 'li',
          children: [{ tag: 'a', href: '#/b', children: ['a'] }, ' ', { tag: 'code', children: ['c'] }],
        },
      ],
    },
    { tag: 'p', children: ['<b>¬ &notes; http://a.example'] },
  ]);
});

test('thousands of nested emphases keep their words, in a tree that a page can draw', () => {
  const tree = JSON.stringify(parseMarkdown(`${'*'.repeat(8000)}deep${'*'.repeat(8000)} after`));
  expect(tree).toMatch(/"deep".*" after"/);
  expect(tree.match(/"strong"/g)).toHaveLength(30);
});
