import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { programFile } from '../../../src/workbench/download-program.ts';

const support = [{ name: 'teren.js', text: 'const MARIME = 3;\n' }];

test('a downloaded program has its supporting files above it, and is unchanged without any', async () => {
  expect(await programFile('A*', { text: 'Scrie(MARIME);', support })).toEqual([
    'A.js',
    '// teren.js\nconst MARIME = 3;\n\nScrie(MARIME);',
  ]);
  expect(await programFile('Mine', { text: 'pass', language: 'pseudo' })).toEqual(['Mine.pseudo', 'pass']);
});

test('files in two languages are downloaded as a zip', async () => {
  const [name, bytes] = await programFile('Șah', { text: 'pass', language: 'pseudo', support });
  const files = Object.entries(unzipSync(bytes)).map(([path, file]) => [path, strFromU8(file)]);
  expect([name, ...files]).toEqual([
    'Șah.zip',
    ['Șah.pseudo', 'pass'],
    ['support/teren.js', support[0].text],
  ]);
});
