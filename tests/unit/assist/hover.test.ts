import { readdirSync, readFileSync } from 'node:fs';
import MarkdownIt from 'markdown-it';
import { expect, test } from 'vitest';
import { LIBRARY_NAMES, signatureOf } from '../../../sandbox/library.ts';
import { libraryText } from '../../../src/language/words/library.ts';
import { LOCALES } from '../../../src/platform/i18n/locale.ts';
import { colourMentions } from '../../../src/language/assist/colour-mentions.ts';
import { hover, pseudoHover } from '../../../src/language/assist/hover.ts';
import { codeBlock, prose } from '../../../src/language/assist/markdown.ts';
import { nameMeaning, nameMeaningsIn } from '../../../src/language/name-meanings.ts';
import { atCaret } from './caret.ts';

const markdown = new MarkdownIt({ html: true });
const { escapeHtml } = markdown.utils;

test.each(LOCALES)('every library call is explained, with its example, in %s', (locale) => {
  for (const name of LIBRARY_NAMES) {
    const found = hover(`  ${name}()`, 3, locale);
    expect(found).toMatchObject({ start: 2, end: 2 + name.length, signature: signatureOf(name) });
    expect(found?.documentation).toContain(prose(libraryText[name].summary[locale]));
    expect(found?.documentation).toContain(libraryText[name].example[locale].trim());
  }
});

test('a call’s name is translated first, for readers who do not know Romanian', () => {
  const opening = (locale) =>
    markdown.renderInline(hover('StingeTot()', 3, locale).documentation.split('\n')[0]);
  expect(opening('en')).toBe('Romanian for “turn everything off”.');
  expect(opening('fr')).toContain('éteins tout');
  expect(opening('ro')).toBe(markdown.renderInline(prose(libraryText.StingeTot.summary.ro)));
});

test('a lesson’s code gets the meaning of each whole name, once', () => {
  const code = 'Aprinde(1, 2, ROSU); Aprinde(3, 4); StingeUna(); constructor';
  expect(nameMeaningsIn(code, 'en')).toBe('Aprinde = light up\nROSU = red');
  expect(nameMeaningsIn(code, 'fr')).toBe('Aprinde = allume\nROSU = rouge');
  expect(nameMeaningsIn(code, 'ro')).toBe('');
});

test.each([
  ['DeseneazaButonul', 'draw the button', 'dessine le bouton'],
  ['CULOARE_X', 'colour X', 'couleur X'],
  ['jucatorY', 'player Y', 'joueur Y'],
  ['diagonala2', 'diagonal 2', 'diagonale 2'],
  ['JocNou', 'new game', 'nouvelle partie'],
  ['lățime', 'width', 'largeur'],
  ['pas', 'step', undefined],
  ...['DeseneazaFoo', 'in', 'x1', 'a_b', 'toString'].map((name) => [name, undefined, undefined]),
])('the name %s means %s', (name, en, fr) => {
  expect(['en', 'fr', 'ro'].map((locale) => nameMeaning(name, locale))).toEqual([en, fr, undefined]);
});

test('words in a comment or a text are not taken for names', () => {
  expect(nameMeaningsIn("Math.cos(unghi, 'a mere salt'); // a drum", 'en')).toBe('unghi = angle');
});

test.each(['morpion', 'labirint'])('every name that the solutions of %s declare has a meaning', (pack) => {
  const solutions = readdirSync(`lessons/${pack}`, { recursive: true }).filter((path) =>
    path.endsWith('solution.js'),
  );
  const code = solutions.map((path) => readFileSync(`lessons/${pack}/${path}`, 'utf8')).join('\n');
  const names = [...code.matchAll(/\b(?:let|const|function) (\w{3,})/g)].map(([, name]) => name);
  expect(names).not.toEqual([]);
  expect(names.filter((name) => !nameMeaning(name, 'fr') && name !== 'text')).toEqual([]);
});

test('pseudo-code explains the library’s calls, but not in a comment, a text or after a dot', () => {
  const at = (marked) => pseudoHover(...atCaret(marked), 'fr');
  expect(at("# l'essai\nif Numar‸Jucatori() == 2:")).toMatchObject({
    start: 13,
    end: 26,
    documentation: expect.stringContaining('nombre de joueurs'),
  });
  expect(['# Scr‸ie', 'a = "Scr‸ie"', 'a.Scr‸ie()', 'pio‸che()'].filter(at)).toEqual([]);
});

test.each([
  ['let tab‸la;', 'let tabla', 'Romanian for “board”.'],
  ['RO‸SU', 'ROSU', 'The colour red.'],
  ['Math.fl‸oor(1)', 'floor(x)', 'Rounds down.'],
  ['i‸f (a) {}', 'if', 'Does something only if a condition is true.'],
  ['// Draws it\nfunction Draw(x, y) {}\nDr‸aw()', 'function Draw(x, y)', 'Draws it'],
  ['// One\n// Two\nfunction f‸() {}', 'function f()', 'One<br>\nTwo'],
  ['/**\n * One\n * Two\n */\nconst f‸ = (a) => a;', 'const f(a)', 'One<br>\nTwo'],
  ['// The variables\nvar cx; // column\nc‸x', 'var cx', 'column'],
  ['// Far away\n\nlet a‸;', 'let a', ''],
  ['let a; // about a\nlet b‸;', 'let b', ''],
  ['let a; // outer\n{\n  const a = 1; // inner\n  a‸;\n}', 'const a', 'inner'],
  ['let Matrice = 3;\nMatr‸ice(3, 3)', 'let Matrice', ''],
  ['function f(n) { n‸ }', 'n', 'A parameter: it gets its value when the function is called.'],
])('%j shows %s', (marked, signature, words) => {
  const found = hover(...atCaret(marked), 'en');
  expect(found?.signature).toBe(signature);
  expect(markdown.renderInline(found?.documentation ?? '')).toBe(words);
});

test.each(['// Apr‸inde', "'Apr‸inde'", 'o.Apr‸inde', 'unkn‸own', 'toStr‸ing', 'a = ‸ 1'])(
  '%j shows nothing',
  (marked) => {
    expect(hover(...atCaret(marked), 'en')).toBeUndefined();
  },
);

const LOOKS_LIKE_MARKUP = [
  '<img src=x> <b>bold</b> &amp;',
  '[link](command:aprinde.applyFix) ![picture](https://example.com/a.png)',
  '# 2 * 3 * 4 _a_ ~~b~~ \\',
  '1. https://example.com',
];

test.each([...LOOKS_LIKE_MARKUP, '`code` ```'])('the comment %j stays text', (comment) => {
  const found = hover(...atCaret(`// ${comment}\nlet a‸;`), 'en');
  expect(markdown.render(found?.documentation ?? '')).toBe(`<p>${escapeHtml(comment)}</p>\n`);
});

test.each(LOOKS_LIKE_MARKUP)('in a message only backticks have an effect, whatever %j holds', (text) => {
  const escaped = escapeHtml(text);
  expect(markdown.render(prose(`${text} \`${text}\` ${text}`))).toBe(
    `<p>${escaped} <code>${escaped}</code> ${escaped}</p>\n`,
  );
});

test.each(['`a``<b>`', '``<b>``', '`a`<b>`', '`a\n\n<b>`'])(
  'stray backticks in %j let no markup through',
  (message) => {
    expect(markdown.render(prose(message))).not.toContain('<b>');
  },
);

test('code cannot close its own block', () => {
  expect(markdown.render(codeBlock('a\n```\n<b>'))).not.toContain('<b>');
});

test('only a colour named in code gets a swatch', () => {
  const source = "Aprinde(1, 1, ROSU); // VERDE\nScrie('GRI', o.ALB, ALBASTRU2, `${GALBEN}`);";
  const mentions = colourMentions(source, 0);
  expect(mentions.map(({ colour }) => colour)).toEqual(['ROSU', 'GALBEN']);
  expect(mentions.map(({ start, end }) => source.slice(start, end))).toEqual(['ROSU', 'GALBEN']);
});
