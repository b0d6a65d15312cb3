import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { isLibraryName } from '../../../sandbox/library.ts';
import { GALLERY } from '../../../src/features/gallery/gallery.ts';
import { search } from '../../../src/features/reference/search.ts';
import { ENTRIES } from '../../../src/features/reference/sections.ts';
import { callKeywords } from '../../../src/features/reference/words/keywords.ts';
import { KEYWORDS } from '../../../src/language/assist/keywords.ts';
import { tokenize } from '../../../src/language/assist/tokens.ts';
import { LOCALES } from '../../../src/platform/i18n/locale.ts';
import { LESSONS } from '../support/packs.ts';
import { run } from '../support/run.ts';

const topics = ENTRIES.filter(({ id }) => !isLibraryName(id));

test.each(topics)(
  'the example of $id shows something and has no problem, in each language',
  async ({ example }) => {
    const screens = new Set();
    for (const locale of LOCALES) {
      const { screen, caption, output, problems } = await run(example[locale], { until: 3000 });
      expect(problems).toEqual([]);
      expect(screen.join('').replaceAll('.', '') + caption + output.join('')).not.toBe('');
      screens.add(screen.join());
    }
    expect(screens.size).toBe(1);
  },
);

test('every keyword and method in the lessons’ programs and the gallery is explained', () => {
  const explained = new Set(
    topics.flatMap(({ form, summary, details }) =>
      [form, ...(`${summary.en} ${details.en}`.match(/`.*?`/g) ?? [])].join(' ').match(/\w+/g),
    ),
  );
  const programs = readdirSync(LESSONS, { recursive: true, encoding: 'utf8' })
    .filter((path) => /(solution|starter|program)\.js$/.test(path))
    .map((path) => readFileSync(LESSONS + path, 'utf8'));
  const used = [...programs, ...GALLERY.map(({ source }) => source('en'))].flatMap((program) =>
    tokenize(program).flatMap(({ type, text }, index, tokens) => {
      const isMethod = tokens[index - 1]?.text === '.' && tokens[index + 1]?.text === '(';
      const isOwn = program.includes(`${text}:`);
      return type === 'name' && ((isMethod && !isOwn) || KEYWORDS.includes(text)) ? text : [];
    }),
  );
  expect(used).toContain('push');
  expect([...new Set(used)].filter((name) => !explained.has(name))).toEqual([]);
});

describe('the search', () => {
  const found = (query, locale) => search(query, locale).map(({ id }) => id);

  test.each([
    ['en', 'colour', 'Culoare'],
    ['en', 'Colors', 'Culoare'],
    ['fr', 'couleur', 'Culoare'],
    ['ro', 'culori', 'Culoare'],
    ['fr', 'hasard', 'Aleator'],
    ['fr', 'ALEATOIRE', 'Aleator'],
    ['ro', 'întâmplare', 'Aleator'],
    ['ro', 'intamplare', 'Aleator'],
    ['en', 'hasard', 'Aleator'],
    ['en', 'how do I get a random number?', 'Aleator'],
    ['fr', 'comment faire un son', 'Sunet'],
    ['ro', 'random', 'Aleator'],
    ['ro', 'coliziune', 'Culoare'],
    ['en', 'highscore', 'Pastreaza'],
    ['fr', 'meilleur score', 'Pastreaza'],
    ['fr', 'deux joueurs', 'NumarJucatori'],
    ['fr', 'bouger', 'Animeaza'],
    ['fr', 'rouge', 'Aprinde'],
    ['ro', 'dacă', 'if'],
    ['fr', 'si', 'if'],
    ['fr', 'tant que', 'while'],
    ['en', 'game loop', 'game-loop'],
    ['fr', 'boucle de jeu', 'game-loop'],
    ['en', '%', 'remainder'],
    ['en', '&&', 'logic'],
    ['ro', '.push(', 'push'],
    ['en', '...', 'unpacking'],
    ['fr', 'trier', 'sort'],
    ['fr', 'objets', 'objects'],
    ['en', 'stinget', 'StingeTot'],
  ])('in %s, for "%s", has %s among the first two', (locale, query, id) => {
    expect(found(query, locale).slice(0, 2)).toContain(id);
  });

  test('finds each entry by its own name, and leaves the others out', () => {
    for (const { id } of ENTRIES) expect(found(id, 'fr')[0]).toBe(id);
    expect(found('hasard', 'fr').length).toBeLessThan(4);
    for (const query of ['xyzzy', '(', '\\']) expect(found(query, 'en')).toEqual([]);
  });

  test('has keywords only for calls that exist', () => {
    expect(Object.keys(callKeywords).filter((name) => !isLibraryName(name))).toEqual([]);
  });
});
