import { expect, test } from 'vitest';
import { exportWorkFile, isWorkFile } from '../../../src/platform/transfer/work-file.ts';

const store = { snapshot: () => Promise.resolve({ works: [], versions: [], progress: [] }) };
const text = new TextDecoder().decode(await exportWorkFile(store, 'Ana'));

test.each([
  ['as it was written', text, true],
  ['laid out by an editor', JSON.stringify(JSON.parse(text), null, 2), true],
  ['as UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le'), true],
  ['inside a program', `const file = ${text};`, false],
])('a work file is known under another name: %s', async (_, content, isKnown) => {
  expect(await isWorkFile(new File([content], 'ana.json'))).toBe(isKnown);
});
