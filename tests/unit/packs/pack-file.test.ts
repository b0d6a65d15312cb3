import { readFileSync } from 'node:fs';
import { TextReader, Uint8ArrayWriter, ZipWriter } from '@zip.js/zip.js';
import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { proofRequest } from '../../../src/packs/examples.ts';
import { UserError } from '../../../src/platform/i18n/user-error.ts';
import { examplePack } from '../../../src/features/studio/model/example-pack.ts';
import { findHoles } from '../../../src/steps/grading.ts';
import { decodePackLink, encodePackLink, readPackFile, writePackFile } from '../../../src/packs/pack-file.ts';
import { onePack, packOf } from '../support/packs.ts';
import { sandbox } from '../support/run.ts';
import { proveStep } from '../../../src/steps/grading.ts';

const FILES = examplePack('iarba', 'ro');
const zipped = (files, rename = (path) => path, encode = strToU8) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [rename(path), encode(text)])));

async function zippedWith(options, files = FILES) {
  const writer = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false, ...options });
  for (const [path, text] of Object.entries(files)) await writer.add(path, new TextReader(text));
  return writer.close();
}

/** One file of 18 MB, which says in both of its headers that it has 10 bytes. */
function withFalseSize() {
  const bytes = Buffer.from(zipped({ 'pack.yaml': 'a'.repeat(18_000_000) }));
  bytes.writeUInt32LE(10, 22);
  bytes.writeUInt32LE(10, bytes.lastIndexOf('PK\x01\x02') + 24);
  return bytes;
}

test('any files come back whole from a pack file and from a link', async () => {
  const name = fc.stringMatching(/^[a-zș]{1,8}(\/[a-z]{1,8}){0,2}\.(md|js|pseudo)$/);
  const text = fc.string({ unit: fc.constantFrom(...'aZ ș\n\t\u00A0"😀#') });
  await fc.assert(
    fc.asyncProperty(fc.dictionary(name, text), async (extra) => {
      const files = { ...FILES, ...extra };
      expect(await readPackFile(writePackFile(files))).toEqual(files);
      expect(decodePackLink(encodePackLink(files))).toEqual(files);
    }),
    { seed: 8, numRuns: 50 },
  );
});

test.each([
  [
    'Windows',
    zipped(
      FILES,
      (path) => `Lecții\\${path.replaceAll('/', '\\')}`,
      (text) => strToU8(`\uFEFF${text.replaceAll('\n', '\r\n')}`),
    ),
  ],
  ['a tool that writes Zip64', await zippedWith({ zip64: true })],
  ['Notepad as UTF-16', zipped(FILES, undefined, (text) => Buffer.from(`\uFEFF${text}`, 'utf16le'))],
  [
    'macOS',
    zipped({ ...FILES, '.DS_Store': '\0', '../__MACOSX/a/._pack.yaml': '\0' }, (path) =>
      path.startsWith('../') ? path.slice(3) : `a/${path}`,
    ),
  ],
])('a pack zipped by %s opens like a clean one', async (_, bytes) => {
  expect(await readPackFile(bytes)).toEqual(FILES);
});

test.each([
  ['437', 'élève.js', '\x82l\x8Ave.js'],
  ['850', 'À côté.js', '\xB7 c\x93t\x82.js'],
  ['852', 'greşeală.js', 'gre\xADeal\xC7.js'],
  ['852, which has no comma below,', 'greșeală.js', 'gre\xADeal\xC7.js'],
])('a name in code page %s is found as %s', async (_, name, written) => {
  const files = { 'pack.yaml': '', 'one/step.yaml': `file: ${name}`, [`one/${name}`]: 'a' };
  const encodeText = (path) => Buffer.from(`Le\x87ons/${path.replace(name, written)}`, 'latin1');
  expect(await readPackFile(await zippedWith({ useUnicodeFileNames: false, encodeText }, files))).toEqual(
    files,
  );
});

const big = 'a'.repeat(900_000);

test.each([
  ['cut short', writePackFile(FILES).slice(0, -30), 'cut short'],
  ['no zip', strToU8('format: 1'), 'not a file of Aprinde lessons'],
  ['without pack.yaml', zipped({ 'a.md': '' }), 'no `pack.yaml`'],
  ['with two packs', zipped({ 'a/pack.yaml': '', 'b/pack.yaml': '' }), 'several packs'],
  ['that climbs out', zipped({ ...FILES, 'grass/../../x.js': '' }), 'outside itself'],
  ['with an absolute path', zipped({ ...FILES, 'C:\\x.js': '' }), 'outside itself'],
  ['with a password', await zippedWith({ password: 'a' }), 'password'],
  ['that lies about a size', withFalseSize(), 'damaged'],
  [
    'with too many files',
    zipped({ ...FILES, ...Object.fromEntries([...Array(2000).keys()].map((n) => [`${n}.md`, ''])) }),
    '16 MB',
  ],
  ['with one huge file', zipped({ ...FILES, 'big.md': big.repeat(20) }), 'big.md: '],
  [
    'with many large files',
    zipped({ ...FILES, ...Object.fromEntries([...Array(20).keys()].map((n) => [`${n}.md`, big])) }),
    '16 MB',
  ],
])('an archive %s is refused', async (_, bytes, words) => {
  await expect(readPackFile(bytes)).rejects.toThrow(words);
});

test('a changed byte is refused, or changes no content', async () => {
  const bytes = writePackFile(FILES);
  await fc.assert(
    fc.asyncProperty(fc.nat(bytes.length - 1), fc.integer({ min: 1, max: 255 }), async (at, flip) => {
      try {
        for (const text of Object.values(await readPackFile(bytes.with(at, bytes[at] ^ flip))))
          expect(Object.values(FILES)).toContain(text);
      } catch (error) {
        expect(error).toBeInstanceOf(UserError);
      }
    }),
    { seed: 8, numRuns: 400 },
  );
});

test('the stored samples of a pack file and of its link open whole', async () => {
  const sample = (name) => readFileSync(new URL(`../../fixtures/storage/${name}`, import.meta.url));
  const files = await readPackFile(sample('pack-v1.aprindepack'));
  expect(decodePackLink(sample('pack-link-v1.txt').toString())).toEqual(files);
  const pack = packOf(files);
  expect([pack.title, pack.steps[0].hints.length, Object.keys(pack.code).length]).toEqual([
    'Lecțiile mele',
    3,
    4,
  ]);
  expect(await proveStep(sandbox, proofRequest(pack, 'grass'))).toEqual([]);
});

test('a hole in the checks is found, and the offered check closes it', async () => {
  const solution = `let x = 1; Aprinde(x, 1);\nAscultaTaste((ev) => { if (TastaApasata(ev) == 'd' && x < 4) x++; Aprinde(x, 1) });`;
  const holesWith = (...checks) =>
    findHoles(sandbox, { pack: packOf(onePack({ checks }, { 'solution.js': solution })), stepId: 'one' });
  const weak = { kind: 'same', keys: ['xd'] };
  const holes = await holesWith(weak);
  expect(holes).toContainEqual(expect.objectContaining({ line: 2, before: '<', after: '<=', keys: 'dddd' }));
  expect(await holesWith(weak, ...holes.map(({ check }) => check))).toEqual([]);
});
