import { describe, expect, test } from 'vitest';
import { LIBRARY, LIBRARY_NAMES } from '../../../sandbox/library.ts';
import { libraryText } from '../../../src/language/words/library.ts';
import { LOCALES } from '../../../src/platform/i18n/locale.ts';
import { run } from '../support/run.ts';

describe.each(LIBRARY_NAMES)('%s', (name) => {
  const { example, parameters, map } = libraryText[name];

  test('has a text for each parameter', () => {
    expect(Object.keys(parameters)).toEqual(LIBRARY[name].parameters.map((parameter) => parameter.name));
  });

  test.each(LOCALES)(
    'has an example in %s that uses it, shows something and has no problem',
    async (locale) => {
      const source = example[locale];
      expect(source).toContain(`${name}(`);
      expect(source).toMatch(/^\S/);
      const untouched = await run(source, { answers: [1], map });
      expect([
        ...untouched.screen.join('').replaceAll('.', ''),
        ...untouched.caption,
        ...(untouched.cards ?? []),
        ...untouched.output,
      ]).not.toEqual([]);

      const played = await run(source, { keys: 'a<dreapta><3,4>', answers: [2], map });
      expect([...untouched.problems, ...played.problems]).toEqual([]);
      if (/Asculta|Alege/.test(source)) expect(played.screen).not.toEqual(untouched.screen);
    },
  );
});
