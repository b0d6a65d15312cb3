import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { recordTranslations, staleTranslations } from '../../../src/packs/translations.ts';
import { issueLines, LESSONS, shippedFiles } from '../support/packs.ts';

test.each(readdirSync(LESSONS))('every translation of %s is recorded, and none is stale', async (id) => {
  const files = await shippedFiles(id);
  expect(issueLines(staleTranslations(files).map(({ issue }) => issue))).toEqual([]);
  const advice = `Run: node dist-cli/aprinde.js check lessons/${id} --translated`;
  expect(files['translations.yaml'], advice).toBe(recordTranslations(files)['translations.yaml']);
});
