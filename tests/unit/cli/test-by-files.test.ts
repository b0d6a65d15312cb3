import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { workFile } from '../classroom/classroom.ts';
import { SECRETS, SUM, TEST_PACK } from '../packs/test-pack.ts';
import { aprinde, folder, write } from '../support/cli.ts';

for (const [path, text] of Object.entries(TEST_PACK)) write(`digits/${path}`, text);
const made = await aprinde('pack', 'digits', '--for-test', '--json');
const TEST_FILE = 'Digits v1 test.aprindepack';
const GUESSED = 'let n = 12; Scrie(n == 12 ? 3 : 10);';
const TWICE = 'function Twice(x) { return x + x; }\nAprinde(1, 1);';

const handIn = (name, answers) => write(`in/${name}.aprinde`, workFile(name, answers, { pack: 'digits' }));
handIn('Ana', { sum: SUM, double: TWICE, guess: { source: '', answer: '42' } });
handIn('Bogdan', { sum: GUESSED, double: 'const Twice = () => 8;' });
handIn('Carmen', {});
write('in/damaged.aprinde', '{');

test('the whole pack is sound, and the file for the learners holds none of its secrets', async () => {
  expect((await aprinde('check', 'digits', '--json')).json().problems).toEqual([]);
  expect(made.json()).toEqual({ file: TEST_FILE, warnings: [] });
  const entries = Object.entries(unzipSync(readFileSync(join(folder, TEST_FILE))));
  const everything = entries.map(([name, bytes]) => name + strFromU8(bytes)).join();
  expect(everything).toContain('Write the sum of the digits');
  expect(SECRETS.filter((secret) => everything.includes(secret))).toEqual([]);
});

test('a step whose own solution fails is warned of, since it would be marked wrongly', async () => {
  for (const [path, text] of Object.entries(TEST_PACK)) write(`stale/${path}`, text);
  write('stale/sum/solution.js', TEST_PACK['sum/solution.js'].replace('= 0;', '= 1;'));
  const { json } = await aprinde('pack', 'stale', '--for-test', '--out', 'stale.aprindepack', '--json');
  expect(json().warnings.map(({ file }) => file)).toEqual(['sum/solution.js']);
});

test('a step that a guess passes is warned of', async () => {
  for (const [path, text] of Object.entries(TEST_PACK)) write(`easy/${path}`, text);
  write('easy/sum/step.yaml', TEST_PACK['sum/step.yaml'].replace('hidden: true', 'hidden: false'));
  const { json } = await aprinde('pack', 'easy', '--for-test', '--out', 'easy.aprindepack', '--json');
  expect(json().warnings).toMatchObject([
    { file: 'sum/step.yaml', message: expect.stringContaining('can be guessed') },
  ]);
});

test('the hand-ins are marked against the whole pack, hidden checks included', async () => {
  const { status, json } = await aprinde(
    'class',
    'digits',
    'in',
    '--scale',
    '10',
    '--json',
    '--csv',
    'out.csv',
    '--lang',
    'ro',
  );
  expect(status).toBe(0);
  expect(json()).toMatchObject({ worth: 10, scale: 10 });
  expect(json().learners.map(({ name, points, grade }) => [name, points, grade])).toEqual([
    ['Ana', 10, 10],
    ['Bogdan', 3.5, 4.15],
    ['Carmen', null, null],
    [join('in', 'damaged.aprinde'), null, null],
  ]);
  expect(json().learners[1].steps.map(({ points }) => points)).toEqual([3, 0.5, 0]);
  const lines = readFileSync(join(folder, 'out.csv'), 'utf8').trim().split('\r\n');
  expect(lines.map((line) => line.split(';').slice(-3).join('|'))).toEqual([
    'Puncte din 10|Nota din 10|Despre notă',
    '10|10|',
    '3,5|4,15|',
    '||fără notă: nu a predat niciun răspuns',
    '||',
  ]);
});

test('the table has the points, and a grade on the scale that is asked for', async () => {
  const { stdout } = await aprinde('class', 'digits', 'in', '--scale', '20');
  expect(stdout).toMatch(
    /Points out of 10 +Grade out of 20 +About the grade\nAna +10 +20\nBogdan +3\.5 +7\n/,
  );
  expect(stdout).toMatch(/Carmen +no grade: no answer was handed in/);
});

test('grading one answer shows nothing of a hidden check, and passes nothing in the learners’ file', async () => {
  const whole = await aprinde('grade', 'digits/sum', write('guessed.js', GUESSED), '--json');
  expect(whole.status).toBe(1);
  expect(whole.json().failures).toEqual([
    { message: expect.stringMatching(/^A hidden check does not pass\.\D*$/) },
  ]);
  const examples = await aprinde('grade', `${TEST_FILE}/sum`, 'guessed.js', '--json');
  expect(examples.json()).toMatchObject({
    passed: null,
    unchecked: [{ message: expect.stringContaining('fits the examples') }],
  });
});

test.each([
  [['class', TEST_FILE, 'in'], 'Use the whole pack'],
  [['check', TEST_FILE], 'Use the whole pack'],
  [['class', 'digits', 'in', '--scale', '5'], '10, 20 or 100'],
  [['pack', 'digits', '--out', TEST_FILE], 'did not put the solutions in it'],
])('%j is a wrong call', async (args, words) => {
  const { status, stderr } = await aprinde(...args);
  expect(stderr).toContain(words);
  expect(status).toBe(2);
});

test('the file for a test never takes the place of the whole pack', async () => {
  await aprinde('pack', 'digits', '--out', 'whole.aprindepack');
  const before = readFileSync(join(folder, 'whole.aprindepack'));
  const { status } = await aprinde('pack', 'whole.aprindepack', '--for-test', '--out', 'whole.aprindepack');
  expect(status).toBe(2);
  expect(readFileSync(join(folder, 'whole.aprindepack'))).toEqual(before);
});
