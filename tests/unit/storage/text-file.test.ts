import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { LIMITS } from '../../../sandbox/limits.ts';
import { fileNameFor } from '../../../src/platform/files/file-name.ts';
import { decodeProgramFile, decodeTextFile } from '../../../src/platform/files/text-file.ts';
import { rejectionOf } from './refusal.ts';

const PROGRAM = "// Șarpele își caută țelul 🐍\nlet rând = 1;\n\tScrie('cœur');\n";
const WORD_TYPES =
  '<Types><Override ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml"/></Types>';

const utf8 = (text: string) => Buffer.from(text);
const raw = (text: string) => Buffer.from(text, 'latin1');
const utf16le = (text: string) => Buffer.from(text, 'utf16le');
const utf16be = (text: string) => utf16le(text).swap16();

describe('a program opens alike', () => {
  const encodings = { utf8, utf16le, utf16be };
  const cases = Object.entries(encodings).flatMap(([name, encode]) =>
    ['', '\uFEFF'].flatMap((mark) =>
      ['\n', '\r\n', '\r'].map(
        (end) => [`${name} ${JSON.stringify(end)}${mark && ' BOM'}`, encode, mark, end] as const,
      ),
    ),
  );
  it.each(cases)('as %s', async (_title, encode, mark, end) => {
    expect(await decodeProgramFile(encode(mark + PROGRAM.replaceAll('\n', end)))).toBe(PROGRAM);
  });

  it('with no-break spaces, which other text keeps', async () => {
    const spaced = utf8('let\u00A0a\u202F=\u200B 1');
    expect(await decodeProgramFile(spaced)).toBe('let a = 1');
    expect(await decodeTextFile(spaced)).toBe(spaced.toString());
  });

  it.each([
    ['\xAAarpe \xEE\xBAi caut\xE3 \xFEelul \x84da\x94', 'Șarpe își caută țelul „da”'],
    ['X \xBAi 0', 'X și 0'],
    ['un \xBAir', 'un șir'],
    ['\xE0 toi, \xE9l\xE8ve\xA0: c\x9Cur \x80 l\x92\xEEle', 'à toi, élève : cœur € l’île'],
    ['n\xBA 1, 20\xBA, x\xB2', 'nº 1, 20º, x²'],
    ['o\xF9 est S\xE3o, d\xE9j\xE0', 'où est São, déjà'],
    ['S\xE3o Paulo, Espa\xF1a', 'São Paulo, España'],
  ])('in a Windows code page: %j', async (bytes, text) => {
    expect(await decodeProgramFile(raw(bytes))).toBe(text);
  });

  it.each([
    ['Țurcanu Ștefan', 'Bălan Mădălina', 'Pîrvu Ionuț', 'Câmpean Ana', 'Pop Rareș', 'Kovács Éva', 'Ion Dan'],
    ['Lefèvre Hélène', 'Benoît Loïc', 'Gonçalves João', 'Noël Zoé', 'Lebœuf Théo', 'Muñoz Inès', 'Roy Paul'],
  ])('as a list of names in a code page: %s', async (...names) => {
    const bytes = { ă: '\xE3', ș: '\xBA', Ș: '\xAA', ț: '\xFE', Ț: '\xDE', œ: '\x9C' };
    const property = fc.asyncProperty(fc.shuffledSubarray(names, { minLength: 1 }), async (chosen) => {
      const list = `Nr.;Name;\n${chosen.map((name, at) => `${at + 1};${name.replace(' ', ';')}\n`).join('')}`;
      expect(await decodeTextFile(raw(list.replace(/./g, (letter) => bytes[letter] ?? letter)))).toBe(list);
    });
    await fc.assert(property, { seed: 20250915, numRuns: 60 });
  });

  it('when empty, or when it only looks like a bitmap', async () => {
    expect(await decodeProgramFile(utf8(''))).toBe('');
    expect(await decodeProgramFile(utf8('BMI = 20;\x1A'))).toBe('BMI = 20;');
  });

  it('as UTF-8 however short, and wherever its first accent comes', async () => {
    const start = fc.constantFrom(
      '',
      'BM',
      'MZ',
      'GIF',
      'ID3',
      '~{',
      '+AGE-',
      '\x1B[',
      '<meta charset=cp1250>',
    );
    const letters = fc.string({ unit: fc.constantFrom(...'a1 ;\nșăâéœº’🐍\uFFFD'), maxLength: 6 });
    const property = fc.asyncProperty(start, letters, async (first, rest) => {
      expect(await decodeTextFile(utf8(first + rest))).toBe(first + rest);
    });
    await fc.assert(property, { seed: 20250915, numRuns: 500, examples: [['a'.repeat(300_000), 'ș']] });
  });

  it('up to the size limit, in UTF-16 too', async () => {
    const longest = 'a'.repeat(LIMITS.sourceBytes);
    expect(await decodeProgramFile(utf8(longest))).toHaveLength(longest.length);
    expect(await decodeProgramFile(utf16le(`\uFEFF${longest}`))).toHaveLength(longest.length);
    expect(await rejectionOf(decodeProgramFile(utf8(`${longest}a`)))).toBe('fileTooBig');
    // A huge file is read only in part, which may end inside a letter.
    const cut = utf8('ș'.repeat(LIMITS.sourceBytes + 2)).subarray(0, -1);
    expect(await rejectionOf(decodeProgramFile(cut))).toBe('fileTooBig');
  });
});

describe('a file that is no text', () => {
  it.each([
    ['fileIsImage', readFileSync(new URL('../../../public/icon-192.png', import.meta.url))],
    ['fileIsImage', raw('\xFF\xD8\xFF\xE0'.padEnd(2 * LIMITS.sourceBytes))],
    ['fileIsPdf', raw('%PDF-1.7\n')],
    ['fileIsRtf', raw('{\\rtf1\\ansi Aprinde(1, 1)}')],
    ['fileIsDocument', zipSync({ '[Content_Types].xml': utf8(WORD_TYPES) })],
    ['fileIsDocument', raw('\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1')],
    ['fileIsArchive', zipSync({ 'snake.js': utf8(PROGRAM) })],
    ['fileNotText', raw('\x7FELF\x02\x01\x01\0\0\0\0\0')],
    ['fileBadlyEncoded', raw('\xEF\xBB\xBFX \xBAi 0')],
    ['fileNotText', utf8("// Dessine une fenêtre\0\nlet côté = 3;\nScrie('Gagné, à toi');\n")],
    ['fileNotText', new Uint8Array(100)],
    ['fileBadlyEncoded', utf16le(`\uFEFF${PROGRAM}`).subarray(0, -1)],
    ['fileBadlyEncoded', Buffer.concat([utf8(PROGRAM), raw('// \xBAi')])],
  ])('is refused with %s', async (message, bytes) => {
    expect(await rejectionOf(decodeProgramFile(bytes))).toBe(message);
  });

  it('is refused whatever its bytes', async () => {
    const noise = fc.infiniteStream(fc.noBias(fc.integer({ min: 0, max: 255 })));
    const property = fc.asyncProperty(noise, async (bytes) => {
      expect(await rejectionOf(decodeProgramFile(Uint8Array.from(bytes.take(500))))).not.toBe('accepted');
    });
    await fc.assert(property, { seed: 20250915 });
  });
});

it.each([
  ['X și 0', 'X și 0.js'],
  ['snake.JS', 'snake.js'],
  ['../../etc/passwd', 'etc passwd.js'],
  ['a:b*c?\n"d"\u202E. ', 'a b c d.js'],
  ['CON', 'CON_.js'],
  [' .. ', 'aprinde.js'],
  ['🐍'.repeat(100), `${'🐍'.repeat(60)}.js`],
])('names the download of %j', (name, expected) => {
  expect([fileNameFor(name, 'js'), fileNameFor(name, '.js')]).toEqual([expected, expected]);
});
