import { expect, test } from 'vitest';
import { forPaper } from '../../../src/features/studio/material/on-paper.ts';
import { parseMarkdown } from '../../../src/packs/markdown.ts';
import { shippedPack } from '../support/packs.ts';

const textOf = (node) => (typeof node === 'string' ? node : (node.children ?? []).map(textOf).join(''));
const onPaper = (text) => forPaper(parseMarkdown(text)).map(textOf);

test.each([
  ['Paint it[, then press **Check**](on-screen).', ['Paint it.']],
  ['[Press **Run**:](on-screen) it draws a mouth.', ['It draws a mouth.']],
  ['Add eyes.\n\n[Run it.](on-screen) [Check it.](on-screen)', ['Add eyes.']],
  ['`x` is in the [reference](#/reference).', ['x is in the reference.']],
])('%j on a worksheet', (text, paragraphs) => {
  expect(onPaper(text)).toEqual(paragraphs);
});

test.each(['primii-pasi', 'labirint'])('no worksheet of %s asks for Check or Hint', async (id) => {
  const texts = (await shippedPack(id)).steps.flatMap(({ text }) => Object.values(text));
  const asking = texts
    .flatMap(onPaper)
    .filter((text) => /(press|apasă|sur) (Check|Hint|Verifică|Indiciu|Vérifier|Indice)/.test(text));
  expect(asking).toEqual([]);
});
