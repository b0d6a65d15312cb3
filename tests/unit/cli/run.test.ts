import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { aprinde, aprindeReading, write } from '../support/cli.ts';

const game = readFileSync(new URL('../../fixtures/programs/x-si-0.js', import.meta.url), 'utf8');
write('game.js', game);
write('ask.js', 'Scrie(Alege("Which?", ["a", "b"]), Alege("And?", [1, 2, 3]), Aleator(1, 1e9))');

test('--map feeds Harta(), and a bad map is refused with its line', async () => {
  const program = write('map.js', 'Scrie(Harta())');
  const given = await aprinde(
    'run',
    program,
    '--map',
    write('a.map', 'height 1\r\nwidth 2\r\nmap\r\n.T'),
    '--json',
  );
  expect(given.json().output).toEqual(['[[0, 1]]']);
  const bad = await aprinde('run', program, '--map', write('b.map', '..\n.'), '--lang', 'en');
  expect([bad.status, bad.stderr]).toEqual([2, expect.stringMatching(/b\.map.*Line 2: This row has 1 tile/)]);
  const none = await aprinde('run', program, '--json', '--lang', 'en');
  expect([none.status, none.json().problems[0].message]).toEqual([1, expect.stringContaining('--map')]);
});

test('--json lists the tones, and has no list for a silent program', async () => {
  const soundsOf = async (text) => (await aprinde('run', write('tune.js', text), '--json')).json().sounds;
  expect(await soundsOf("Pauza(100); Sunet('la'); Melodie('- la5', 50);")).toEqual([
    { at: 100, hz: 440, ms: 250 },
    { at: 150, hz: 880, ms: 50 },
  ]);
  expect(await soundsOf('Aprinde(1, 1);')).toBeUndefined();
});

test('a drawn game ends with a black grid, and stops listening', async () => {
  const { status, json } = await aprinde('run', 'game.js', '--keys', 'pdpdpsapapddpsapapddp', '--json');
  const rows = [
    '##########',
    '#AA#VV#AA#',
    '#AA#VV#AA#',
    '##########',
    '#AA#VV#VV#',
    '#AA#VV#VV#',
    '##########',
  ];
  const screen = [...rows, '#VV#AA#AA#', '#VV#AA#AA#', '##########'];
  expect([status, json()]).toEqual([0, { screen, caption: '', output: [], listening: false, problems: [] }]);
});

test('it prints the console, the screen and the caption, as harmless text', async () => {
  const file = write('a.js', 'Ecran(2, 1); Aprinde(2, 1, ROSU); Scrie("\\x1b[2Jhi"); Mesaj("end")');
  expect(await aprinde('run', file)).toMatchObject({
    status: 0,
    stdout: '\uFFFD[2Jhi\n.R\nend\n',
    stderr: '',
  });
});

test('an error has status 1, its place, and the language asked for', async () => {
  const { status, stderr } = await aprinde('run', write('b.js', '\n  Aprinde(1.5, 1)'), '--lang', 'ro');
  expect([status, stderr]).toEqual([
    1,
    expect.stringMatching(/^b\.js:2:\d+: eroare: `Aprinde` a primit `1.5`/),
  ]);
});

test('answers, seed and clock are honoured', async () => {
  const output = async (...args) => (await aprinde('run', ...args, '--json')).json().output;
  const first = await output('ask.js', '--answers', '2,3');
  expect(first).toEqual([expect.stringMatching(/^b 3 \d+$/)]);
  expect(await output('ask.js', '--answers', '2,3', '--seed', '2')).not.toEqual(first);
  expect(await output('ask.js', '--answers', 'random')).toHaveLength(1);
  expect(await output('ask.js', '--answers', '1')).toEqual([]);
  expect(await output(write('c.js', 'Animeaza(() => Scrie(1), 100)'), '--until', '300')).toHaveLength(3);
});

test('a built-in function that never returns is ended from outside', async () => {
  const file = write('d.js', 'Array.prototype.indexOf.call({ length: 2 ** 40 }, 1)');
  const { status, json } = await aprinde('run', file, '--json');
  expect([status, json().problems]).toMatchObject([1, [{ severity: 'error', kind: 'endless' }]]);
});

test('a file from a Windows editor runs like a clean one', async () => {
  const text = `\uFEFF${game.replaceAll('\n', '\r\n').replaceAll('  ', '\u00A0 ')}`;
  const clean = await aprinde('run', 'game.js', '--keys', 'pd');
  expect((await aprinde('run', write('e.js', Buffer.from(text, 'utf16le')), '--keys', 'pd')).stdout).toBe(
    clean.stdout,
  );
});

test.each([
  [['run', 'nothing.js'], 'cannot find'],
  [['run', '.'], 'is a folder'],
  [['run', write('p.js', Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'))], 'p.js: '],
  [['run'], 'aprinde run FILE'],
  [['walk'], 'no command `walk`'],
  [['run', 'game.js', '--fast'], 'no option `--fast`'],
  [['run', 'game.js', '--keys'], 'needs a value'],
  [['run', 'game.js', '--keys', '<up>'], '`<up>`'],
  [['run', 'game.js', '--seed', 'x'], 'whole number'],
  [['run', 'game.js', '--lang', 'de'], 'ro, en or fr'],
  [['run', 'ask.js', '--answers', '0'], '2,1,3'],
  [['run', 'ask.js', '--answers', '1,4'], '“And?” has 3 choices'],
  [['serve', '--port', '70000'], '65535'],
])('%j is a wrong call', async (args, words) => {
  expect(await aprinde(...args)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(words),
  });
});

test.each([
  [[], 'Commandes'],
  [['run'], '--keys TEXT'],
  [['serve'], 'toute la classe'],
])('%j has help', async (command, words) => {
  const { status, stdout } = await aprinde(...command, '--help', '--lang=fr');
  expect([status, stdout]).toEqual([0, expect.stringContaining(words)]);
});

test('Citeste reads standard input as it is really saved, and the run ends when that does', async () => {
  const program = write('read.js', 'while (true) Scrie(JSON.stringify(Citeste("Next?")))');
  const read = await aprindeReading('\uFEFF2,5\r\n\r\nȘtefan\r\n7', 'run', program, '--json');
  expect([read.status, read.json().output]).toEqual([0, ['2.5', '""', '"Ștefan"', '7']]);
  expect((await aprinde('run', program, '--lang', 'en')).stderr).toMatch(/“Next\?”.*no more lines/);
  const long = await aprindeReading(`1\n${'x'.repeat(1001)}\n`, 'run', program, '--lang', 'en');
  expect([long.status, long.stderr]).toEqual([2, expect.stringMatching(/Line 2 .* more than 1,?000/)]);
});
