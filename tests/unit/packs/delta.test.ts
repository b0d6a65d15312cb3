import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { filesAsData, filesFromData } from '../../../src/packs/files-as-data.ts';
import { parseMarkdown } from '../../../src/packs/markdown.ts';
import { deltaFrom, markdownTextsOf, valueFrom } from '../../../src/packs/pack-delta.ts';
import { LESSONS, packOf, shippedFiles } from '../support/packs.ts';

test.each(readdirSync(LESSONS))(
  'the files and parsed texts of %s come back whole from the fetched pack',
  async (id) => {
    const files = await shippedFiles(id);
    const pack = packOf(files);
    const fetched = JSON.parse(JSON.stringify(pack));
    const copy = filesFromData(valueFrom(fetched, deltaFrom(pack, filesAsData(files))));
    expect(packOf(copy)).toEqual(pack);
    expect(filesAsData(copy)).toEqual(filesAsData(files));
    for (const locale of pack.languages) {
      const texts = markdownTextsOf(pack, locale);
      const parsed = texts.map(parseMarkdown);
      expect(valueFrom(markdownTextsOf(fetched, locale), deltaFrom(texts, parsed))).toEqual(parsed);
    }
  },
);

test('a delta is refused with another text than it was made from', () => {
  const text = 'Aprinde un punct roșu în mijlocul ecranului, și încă unul în colț.';
  const delta = deltaFrom([text], { text });
  expect(() => valueFrom([text.replace('punct', 'pUnct')], delta)).toThrow();
});
