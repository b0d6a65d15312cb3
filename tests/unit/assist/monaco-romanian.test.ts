import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { MONACO_ROMANIAN, romanianWords } from '../../../src/workbench/editor/monaco/monaco-romanian.ts';

const MONACO = fileURLToPath(new URL('../../../node_modules/monaco-editor/esm/vs', import.meta.url));

function monacoEnglish(): Map<number, string> {
  const files = readdirSync(MONACO, { recursive: true, encoding: 'utf8' }).filter((file) =>
    /^(base|editor|platform)\b.*\.js$/.test(file),
  );
  const calls = files.flatMap((file) => [
    ...readFileSync(join(MONACO, file), 'utf8').matchAll(/localize2?\((\d+), (["'])(.*?)\2/g),
  ]);
  return new Map(calls.map(([, slot, , text]) => [Number(slot), text]));
}

test('each Romanian word stands at the number of the English that it translates', () => {
  const english = monacoEnglish();
  const moved = MONACO_ROMANIAN.filter(([slots, en]) => slots.some((slot) => english.get(slot) !== en));
  const newPlaces = moved.map(([, en]) => [
    en,
    [...english.keys()].filter((slot) => english.get(slot) === en),
  ]);
  expect(newPlaces).toEqual([]);
});

test('each Romanian word keeps its placeholders', () => {
  const placeholders = (text: string) => text.match(/\{\d\}/g)?.sort();
  const words = romanianWords();
  for (const [slots, en] of MONACO_ROMANIAN) {
    for (const slot of slots) expect(placeholders(words[slot]), en).toEqual(placeholders(en));
  }
});
