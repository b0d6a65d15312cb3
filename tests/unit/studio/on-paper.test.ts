import { expect, test } from 'vitest';
import { forPaper } from '../../../src/features/studio/material/on-paper.ts';
import { parseMarkdown } from '../../../src/packs/markdown.ts';
import { packFoldersIn } from '../../../src/server/pack-folder.ts';
import { LESSONS, shippedPack } from '../support/packs.ts';

const textOf = (node) => (typeof node === 'string' ? node : (node.children ?? []).map(textOf).join(''));
const onPaper = (text) => forPaper(parseMarkdown(text)).map(textOf);

test.each([
  ['Paint it[, then press **Check**](on-screen).', ['Paint it.']],
  ['[Press **Run**:](on-screen) it draws a mouth.', ['It draws a mouth.']],
  ['Add eyes.\n\n[Run it.](on-screen) [Check it.](on-screen)', ['Add eyes.']],
  ['Find it.\n\n1. [Run it.](on-screen)\n2. [Debug it.](on-screen)', ['Find it.']],
  ['`x` is in the [reference](#/reference).', ['x is in the reference.']],
])('%j on a worksheet', (text, paragraphs) => {
  expect(onPaper(text)).toEqual(paragraphs);
});

const FOR_A_COMPUTER = {
  ro: /[Aa]pasă (Verifică|Indiciu)|Rulează|(,|și|apoi) rulează\b|[Dd]eschide fila/,
  en: /[Pp]ress (Check|Hint)|\bRun\b|(, and|then|so|First) run\b(?!,)|[Oo]pen the \w+ tab/,
  fr: /sur (Vérifier|Indice|Lancer)|[Ll]ance(,|-le| le programme| l’exemple| cet| d’abord| donc)|relance\b|[Ee]xécute-le|[Oo]uvre \S* ?l’onglet/,
};

test.each(await packFoldersIn(LESSONS))('no worksheet of %s asks to run or to check', async (id) => {
  const { steps } = await shippedPack(id);
  const asking = steps.flatMap(({ text }) =>
    Object.entries(FOR_A_COMPUTER).flatMap(([locale, words]) =>
      onPaper(text[locale]).filter((paragraph) => words.test(paragraph)),
    ),
  );
  expect(asking).toEqual([]);
});
