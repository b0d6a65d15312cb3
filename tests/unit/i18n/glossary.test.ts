import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readField } from '../../../src/packs/editing/yaml-edit.ts';
import { readPackFolder } from '../../../src/server/pack-folder.ts';
import { catalogues, messagesIn } from './catalogues.ts';

const SECTIONS = { ro: 'Romanian', en: 'English', fr: 'French' };
const glossary = readFileSync('docs/glossary.md', 'utf8').split(/^## /m);

const wholeWords = (pattern, flags = 'iu') => new RegExp(`(?<!\\p{L})(?:${pattern})(?!\\p{L})`, flags);

/** What a language's table writes as code in its last column. */
function wordsToAvoid(heading) {
  const rows = glossary.find((section) => section.startsWith(heading)).split('\n');
  const words = rows.flatMap((row) => row.split('|')[3]?.match(/`[^`]+`/g) ?? []);
  const patterns = words.map((word) => word.slice(1, -1).replaceAll('…', '\\p{L}*').replaceAll(' ', '\\s+'));
  return wholeWords(patterns.join('|'));
}

const AVOIDED = Object.entries(SECTIONS).map(([locale, heading]) => [locale, wordsToAvoid(heading)]);

const VECTOR_CALL = /Vector(?=[(`])/g;

/** Takes `[place, message]` pairs, and `[locale, pattern]` pairs. */
function found(messages, patterns) {
  return messages.flatMap(([place, message]) =>
    patterns.flatMap(([locale, pattern]) => {
      const match = pattern.exec((message[locale] ?? '').replace(VECTOR_CALL, ''));
      return match ? `${place}: ${match[0]}` : [];
    }),
  );
}

const catalogued = catalogues.flatMap(({ file, messages }) =>
  messages.map(([path, message]) => [`${file} ${path}`, message]),
);

test('a word to avoid is found with any ending and across lines, but not inside another word', () => {
  const messages = [
    ['a', { ro: 'Returnează 3.', en: 'It gives\nback 3.', fr: 'Pose les pions 0.' }],
    ['b', { ro: 'Cu `return`, coada înapoi.', en: 'It forgives backs.', fr: 'Le champion X.' }],
    ['c', { en: '`Vector(3)` makes a vector.', fr: '`Vector` crée un tableau.' }],
  ];
  expect(found(messages, AVOIDED)).toEqual(['a: Returnează', 'a: gives\nback', 'a: pions 0', 'c: vector']);
});

test('the catalogues keep to the glossary', () => {
  const read = catalogued.filter(([place]) => !/keywords/i.test(place));
  expect(found(read, AVOIDED)).toEqual([]);
});

const packs = ['lessons', 'model-tests'].flatMap((root) => readdirSync(root).map((id) => `${root}/${id}`));

const TOLD_TO_CLICK = [
  ['ro', wholeWords('(?:dă|dai|fă|faci) clic')],
  ['en', wholeWords('(?:Click|(?:you|and|then) click) (?:a|an|the|on|it|in|beside)', 'u')],
  ['fr', wholeWords('Clique|(?:tu|et|puis) cliques?', 'u')],
];

test.each(packs)('%s keeps to the glossary', async (folder) => {
  const files = await readPackFolder(folder);
  const messages = Object.entries(files).flatMap(([path, text]) => {
    if (path.endsWith('.yaml')) return messagesIn(readField(files, path), path);
    const locale = /\.(\w\w)\.md$/.exec(path)?.[1];
    return locale ? [[path, { [locale]: text }]] : [];
  });
  expect(messages).not.toEqual([]);
  expect(found(messages, AVOIDED)).toEqual([]);
  const forLearners = messages.filter(([place]) => !place.startsWith('teacher-notes'));
  expect(found(forLearners, TOLD_TO_CLICK)).toEqual([]);
});

const FOR_TEACHERS =
  /^(features\/studio\/words\/(?!example-pack)|features\/classroom\/teacher\/|packs\/words\/diffs|server\/words\/)|form-words/;
const FAMILIAR = [
  ['ro', wholeWords('tu|tău|ta|tale|îți|poți|vrei|alegi|folosești')],
  ['ro', wholeWords('Adaugă|Alege|Apasă|Copiază|Folosește|Lasă|Scrie', 'u')],
  ['fr', wholeWords('tu|toi|ton|ta|tes|choisis')],
  ['fr', wholeWords('Ajoute|Écris|Essaie|Lance|Ouvre|Utilise', 'u')],
];

test('sentences to a teacher are polite', () => {
  // A button has no full stop, and code is not prose.
  const prose = (text) => text.replace(/`[^`]*`/g, '');
  const sentences = catalogued
    .filter(([place, { en }]) => FOR_TEACHERS.test(place) && en.endsWith('.'))
    .map(([place, { ro, fr }]) => [place, { ro: prose(ro), fr: prose(fr) }]);
  expect(sentences).not.toEqual([]);
  expect(found(sentences, FAMILIAR)).toEqual([]);
});
