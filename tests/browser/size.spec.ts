import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from '@playwright/test';
import { isCompressedCopy } from '../../scripts/compress-plugin.ts';

const DIST = 'dist';

function gzippedKb(name: string, paths: string[]): number {
  const kb = paths.reduce((sum, path) => sum + gzipSync(readFileSync(join(DIST, path))).length, 0) / 1000;
  console.log(`${name}: ${paths.length} files, ${kb.toFixed(1)} kB gzipped`);
  return kb;
}

test('the whole site is at most 4.5 MB gzipped, with one wasm file', () => {
  const paths = readdirSync(DIST, { recursive: true }).filter(
    (path) => statSync(join(DIST, path)).isFile() && !isCompressedCopy(path),
  );
  expect(paths.filter((path) => path.endsWith('.wasm'))).toHaveLength(1);
  expect(gzippedKb('The site', paths)).toBeLessThan(4500);
});

for (const [name, address, selector] of [
  ['Home', '', 'ap-home-page h1'],
  ['A lesson’s text', '#/lesson/x-si-0/miscare', 'ap-lesson-text h1'],
])
  test(`${name} appears on at most 120 kB of script and style`, async ({ page }) => {
    await page.addInitScript((wanted) => {
      const note = () =>
        document.querySelector(wanted) &&
        (window.before ??= performance.getEntriesByType('resource').map(({ name }) => name));
      new MutationObserver(note).observe(document, { childList: true, subtree: true });
    }, selector);
    await page.goto(address);
    const urls = await (await page.waitForFunction(() => window.before)).jsonValue();
    const paths = [...new Set(urls.map((url) => new URL(url).pathname))].filter((path) =>
      /\.(js|css)$/.test(path),
    );
    expect(paths).not.toEqual([]);
    expect(gzippedKb(name, paths)).toBeLessThan(120);
  });
