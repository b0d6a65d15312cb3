import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseMarkdown } from '../../../src/packs/markdown.ts';
import { deltaFrom } from '../../../scripts/make-delta.ts';
import { markdownTextsOf, valueFrom } from '../../../src/packs/pack-delta.ts';
import { LESSONS, packOf, shippedFiles } from '../support/packs.ts';

test.each(readdirSync(LESSONS))(
  'the files and parsed texts of %s come back whole from the fetched pack',
  async (id) => {
    const files = await shippedFiles(id);
    const pack = packOf(files);
    const fetched = JSON.parse(JSON.stringify(pack));
    expect(valueFrom(fetched, deltaFrom(pack, files))).toEqual(files);
    for (const locale of pack.languages) {
      const texts = markdownTextsOf(pack, locale);
      const parsed = texts.map(parseMarkdown);
      expect(valueFrom(markdownTextsOf(fetched, locale), deltaFrom(texts, parsed))).toEqual(parsed);
    }
  },
  60_000,
);

test('a delta is refused with another text than it was made from', () => {
  const text = 'Aprinde un punct roșu în mijlocul ecranului, și încă unul în colț.';
  const delta = deltaFrom([text], { text });
  expect(() => valueFrom([text.replace('punct', 'pUnct')], delta)).toThrow();
});

test('line breaks, dollar signs and half of a shared emoji come back as they were', () => {
  const value = ['a long line\nwith $& and 😁 in it', '😁 and a long line'];
  const known = ['a long line\nwith $& and 😀 in it'];
  expect(valueFrom(known, deltaFrom(known, value))).toEqual(value);
});
