import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { splitBuiltPack, withParsedTexts } from '../../../src/packs/built-pack.ts';
import { parseMarkdown } from '../../../src/packs/markdown.ts';
import { deltaOfFiles, filesFromDelta } from '../../../src/packs/pack-delta.ts';
import { LESSONS, packOf, shippedFiles } from '../support/packs.ts';

function fetched(pack) {
  return splitBuiltPack(JSON.parse(JSON.stringify(withParsedTexts(pack, parseMarkdown))));
}

function contentOf(files) {
  return Object.entries(files).map(([path, text]) => [path, path.endsWith('.yaml') ? parse(text) : text]);
}

test.each(readdirSync(LESSONS))(
  '%s, its files and its parsed texts come back whole from the site',
  async (id) => {
    const files = await shippedFiles(id);
    const original = packOf(files);
    const { pack, texts } = fetched(original);
    expect(pack).toEqual(original);

    const copy = filesFromDelta(pack, deltaOfFiles(original, files));
    expect(contentOf(copy)).toEqual(contentOf(files));
    expect(packOf(copy)).toEqual(original);

    for (const text of pack.steps.flatMap((step) => [step.text, ...step.hints]).flatMap(Object.values))
      expect(texts.get(text.trim())).toEqual(parseMarkdown(text.trim()));
  },
);

test('a delta is refused with another pack than it was made from', async () => {
  const files = await shippedFiles('labirint');
  const pack = packOf(files);
  const other = JSON.parse(JSON.stringify(pack).replaceAll('Aprinde', 'Aprindo'));
  expect(() => filesFromDelta(other, deltaOfFiles(pack, files))).toThrow();
});
