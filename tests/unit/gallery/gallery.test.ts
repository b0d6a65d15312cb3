import { describe, expect, test } from 'vitest';
import { GALLERY } from '../../../src/features/gallery/gallery.ts';
import { fillTemplate } from '../../../src/platform/i18n/template.ts';
import { LOCALES } from '../../../src/platform/i18n/locale.ts';
import { run } from '../support/run.ts';

const EVERY_CONTROL = '<2,2><5,5><sus><wait 500><spatiu><stanga><jos><wait 500><dreapta><enter>rzx?<10,10>';
/** Words on the screen are all that may differ between languages. */
const NO_WORDS = 'function AprindeText() { return 0; }';

describe.each(GALLERY)('$id', ({ picture, source }) => {
  test('has a picture of 10 × 10 points', () => {
    expect(`${picture.join('\n')}\n`).toMatch(/^([.#RVA+GTPLZM]{10}\n){10}$/);
  });

  test('plays alike in every language, with no problem and with a caption of its own', async () => {
    const play = (text) => run(text, { keys: EVERY_CONTROL, until: 2000 });
    const runs = [];
    const screens = new Set();
    for (const text of LOCALES.map(source)) {
      const result = await play(text);
      expect(result).toMatchObject({ problems: [], listening: true });
      runs.push(result);
      screens.add((text.includes('AprindeText') ? await play(text + NO_WORDS) : result).screen.join());
    }
    expect(screens.size).toBe(1);
    expect(new Set(runs.map(({ caption }) => caption)).size).toBe(LOCALES.length);
  });

  test.each(LOCALES)('has no comment that either editor breaks on a small laptop, in %s', (locale) => {
    const lines = source(locale).split('\n');
    expect(lines.filter((line) => line.includes('// ') && line.length > 47)).toEqual([]);
  });

  test.each(LOCALES)('has no placeholder left in %s', (locale) => {
    expect(source(locale)).not.toContain('{{');
  });
});

describe('a template', () => {
  const fill = (template: string, en: string) =>
    fillTemplate(template, { text: { ro: '', en, fr: '' } }, 'en');

  test('escapes a text in quotes, but not in a comment', () => {
    expect(fill("Mesaj('{{text}}'); // {{text}}", "it's $&")).toBe("Mesaj('it\\'s $&'); // it's $&");
  });

  test('wraps a long comment at its own indentation', () => {
    const words = (count: number) => Array(count).fill('word').join(' ');
    expect(fill('  // {{text}}', words(20))).toBe(`  // ${words(10)}\n  // ${words(10)}`);
  });

  test('names a placeholder that has no text', () => {
    expect(() => fill('// {{toString}}', '')).toThrow('{{toString}}');
  });
});
