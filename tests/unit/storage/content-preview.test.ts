import { expect, it } from 'vitest';
import { differingTexts } from '../../../src/workbench/content-preview.ts';

it.each([
  ['the programs', 'program/1', { source: 'a', map: ['#'] }, { source: 'b', map: ['#'] }, ['a', 'b']],
  ['the maps of one program', 'program/1', { source: 'a', map: ['#'] }, { source: 'a' }, ['#', '']],
  ['a value that is no text', 'lesson/p/s', { source: '', answer: 1 }, { source: '', answer: 2 }, ['1', '2']],
  [
    'only the files of a draft that differ',
    'draft/1',
    { source: '', answer: { 'a.js': 'same', 'b.js': 'old' } },
    { source: '', answer: { 'a.js': 'same', 'b.js': 'new', 'c.js': 'added' } },
    ['── b.js ──\nold', '── b.js ──\nnew\n── c.js ──\nadded'],
  ],
])('compares %s', (_title, id, first, second, texts) => {
  expect(differingTexts(id, first, second)).toEqual(texts);
});
