import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { MOST_SAVED_CHARACTERS, SavedGame } from '../../../src/features/play/saved-game.ts';

const SOURCE = { text: 'AscultaClic(Aprinde);' };
const momentOf = (clicks) => ({
  recording: { seed: 7, inputs: Array(clicks).fill({ kind: 'click', x: 10, y: 10, at: 1234567 }) },
  turn: clicks,
});

let items;
beforeEach(() => {
  items = new Map();
  vi.stubGlobal('sessionStorage', {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
  });
});
afterEach(() => vi.unstubAllGlobals());

test('a game comes back only for its program and its person, and only they forget it', () => {
  new SavedGame(SOURCE, 'ana').write(momentOf(4000));
  for (const other of [
    new SavedGame(SOURCE, 'dan'),
    new SavedGame({ text: 'AscultaClic(Stinge);' }, 'ana'),
    new SavedGame({ ...SOURCE, map: ['.#'] }, 'ana'),
  ]) {
    expect(other.read()).toBeUndefined();
    other.forget();
  }
  expect(new SavedGame(SOURCE, 'ana').read()).toEqual(momentOf(4000));
  new SavedGame(SOURCE, 'ana').forget();
  expect(items.size).toBe(0);
});

test('past the limit, or with the storage full, no earlier moment is left', () => {
  const saved = new SavedGame(SOURCE, 'ana');
  saved.write(momentOf(1));
  saved.write(momentOf(MOST_SAVED_CHARACTERS / 10));
  expect(saved.read()).toBeUndefined();
  saved.write(momentOf(1));
  sessionStorage.setItem = () => {
    throw new Error('full');
  };
  saved.write(momentOf(2));
  expect(saved.read()).toBeUndefined();
});

test.each([
  ['of a newer version', (text) => text.replace('"version":1', '"version":2')],
  ['cut short', (text) => text.slice(0, -5)],
  ['with no input', (text) => text.replace('"inputs"', '"other"')],
  ['that is null', () => 'null'],
])('a game %s starts afresh', (_, spoil) => {
  const saved = new SavedGame(SOURCE, 'ana');
  saved.write(momentOf(1));
  for (const [key, text] of items) items.set(key, spoil(text));
  expect(saved.read()).toBeUndefined();
});
