import { describe, expect, test } from 'vitest';
import { designField } from '../../../src/steps/design/design-field.ts';
import { judge, oneExercise, shippedExercise } from '../support/packs.ts';

describe('a known mistake in a design', async () => {
  function changed(exercise, list, change) {
    const design = designField.read(exercise.solution);
    return { source: '', ...designField.write({ ...design, [list]: design[list].map(change) }) };
  }
  const variables = await shippedExercise('labirint', 'variabile');
  const withInitial = (name, initial, newName = name) =>
    changed(variables, 'variables', (row) => (row.name === name ? { ...row, initial, name: newName } : row));

  test.each([
    ['castigat', 'nu', 'gata', 'initial-unknown-word', 0],
    ['castigat', 'Matrice(10, 10', 'castigat', 'initial-unreadable', undefined],
    ['castigat', 'matrice(10, 10)', 'castigat', 'initial-fails', undefined],
    ['jucatorX', 'start', 'jucatorX', 'initial-unknown-word', undefined],
  ])('needs the same code and place: %s = %s', async (name, initial, newName, code, mistake) => {
    const failure = await judge(variables, withInitial(name, initial, newName));
    expect([failure.code, failure.mistake]).toEqual([code, mistake]);
  });

  test('is not found in another screen', async () => {
    const screens = (start, end) =>
      `screens: [{ name: Start, rows: '${start}' }, { name: End, rows: '${end}' }]`;
    const exercise = oneExercise(
      {
        kind: 'interface',
        checks: [{ kind: 'screens', atLeast: 2 }],
        mistakes: [{ file: 'm.yaml', message: 'Paint the end.' }],
      },
      { 'solution.yaml': screens('R', 'V'), 'm.yaml': screens('R', '.') },
    );
    const blank = (name) =>
      changed(exercise, 'screens', (row) => (row.name === name ? { ...row, rows: ['.'] } : row));
    expect(await judge(exercise, blank('End'))).toMatchObject({ code: 'screen-unpainted', mistake: 0 });
    expect((await judge(exercise, blank('Start'))).mistake).toBeUndefined();
  });
});

test('a known mistake in a class table is not found in another class', async () => {
  const table = (card, deck) =>
    `classes: [{ name: Card, responsibility: '${card}' }, { name: Deck, responsibility: '${deck}' }]`;
  const exercise = oneExercise(
    {
      kind: 'classes',
      checks: [{ kind: 'table', filled: ['responsibility'], faults: [] }],
      mistakes: [{ file: 'm.yaml', message: 'A deck deals.' }],
    },
    {
      'solution.yaml': table('a', 'b'),
      'm.yaml': table('a', ''),
      'alternatives/1.yaml': table('', 'b'),
      'alternatives/2.yaml': table('c', ''),
    },
  );
  const [card, deck] = exercise.alternatives;
  expect((await judge(exercise, card.answer)).mistake).toBeUndefined();
  expect((await judge(exercise, deck.answer)).mistake).toBe(0);
});

const mapStep = (program, more = {}) =>
  oneExercise(
    { kind: 'map', checks: [{ kind: 'play', caption: 'open' }], ...more },
    { 'program.js': program, 'solution.map': '..\n..', 'starter.map': '##\n##', 'm.map': '#.\n..' },
  );

test('a known mistake in a map is not found where the program says something else', async () => {
  const program = 'const [[a, b]] = Harta(); Mesaj(["open", "left", "right"][a + 2 * b])';
  const exercise = mapStep(program, { mistakes: [{ file: 'm.map', message: 'Not on the left.' }] });
  expect((await judge(exercise, { source: '', map: ['#.', '#.'] })).mistake).toBe(0);
  expect((await judge(exercise, { source: '', map: ['.#', '..'] })).mistake).toBeUndefined();
});

const RIGHT = 'function twice(n) { return 2 * n; }';
const scripted = (script) =>
  oneExercise(
    {
      checks: [
        {
          kind: 'script',
          file: 'check.js',
          include: ['one/tools.js'],
          message: 'Try again.',
          messages: { no: 'No.' },
        },
      ],
    },
    { 'check.js': script, 'tools.js': '// Tools.\nconst first = (list) => list[0].n;', 'solution.js': RIGHT },
  );
const supported = (text) =>
  oneExercise(
    { support: ['one/base.js'], checks: [{ kind: 'play', console: ['2'] }] },
    { 'base.js': text, 'solution.js': `${RIGHT} show();` },
  );
const generated = (text) =>
  oneExercise({ checks: [{ kind: 'same', generator: 'games.js' }] }, { 'games.js': text });

test.each([
  ['a typo in a script', () => scripted('\ntwise(1)'), RIGHT, '`one/check.js`, line 2'],
  ['a script that cannot be read', () => scripted('\n\nif (1 {}'), RIGHT, '`one/check.js`, line 3'],
  ['an unclosed brace', () => scripted('if (1) {'), RIGHT, '`one/check.js`'],
  ['an error in an included file', () => scripted('first([])'), RIGHT, '`one/tools.js`, line 2'],
  ['an endless script', () => scripted('while (true) {}'), RIGHT, '`one/check.js`'],
  [
    'a typo that only wrong answers reach',
    () => scripted("if (twice(1) != 2) check.fial('no')"),
    'const twice = () => 0',
    '`one/check.js`, line 1',
  ],
  ['a typo in a generator', () => generated('\nScrei("a")'), '', '`one/games.js`, line 2'],
  ['an endless generator', () => generated('\nwhile (true) {}'), '', '`one/games.js`, line 2'],
  [
    'a typo in a supporting file',
    () => supported('function show() {\nScrie(twise(1)) }'),
    `${RIGHT} show();`,
    '`base.js`, line 2',
  ],
  [
    'an endless supporting file',
    () => supported('function show() {\nwhile (true) {} }'),
    `${RIGHT} show();`,
    '`base.js`, line 2',
  ],
  ['a supporting file that cannot be read', () => supported('\nlet = = 1'), RIGHT, '`base.js`, line 2'],
  [
    'a typo in a supplied program',
    () => mapStep('\nMesj("open")'),
    { source: '', map: ['..'] },
    '`one/program.js`, line 2',
  ],
  [
    'a typo in a call',
    () =>
      oneExercise(
        { checks: [{ kind: 'function', name: 'twice', cases: [{ call: 'twice(1', returns: 2 }] }] },
        { 'solution.js': RIGHT },
      ),
    RIGHT,
    '`one/step.yaml`',
  ],
  [
    'a program to predict that fails',
    () => oneExercise({ kind: 'predict' }, { 'program.js': '\nnope()' }),
    { source: '', answer: '1' },
    '`one/program.js`, line 2',
  ],
])("%s is the pack's fault", async (_, exercise, answer, where) => {
  const { code, message, problem, advice } = await judge(exercise(), answer);
  expect(message).toContain(where);
  expect([code, problem, advice]).toEqual(['pack-fault', undefined, undefined]);
});

test.each([
  ['function twice(n) {\nreturn m; }', 'stopped/unknown-name', 'stops on line 2'],
  ['function twice(n) {\nwhile (true) {} }', 'stopped/endless', 'line 2'],
  ['function twice() {}', 'check-stopped', 'The check in `one/check.js` cannot go on'],
  ['function twise() {}', 'no-name', 'You wrote `twise`: should that be `twice`?'],
])("an answer that makes a sound script fail is the answer's fault: %j", async (answer, code, said) => {
  expect(await judge(scripted('twice(1).toFixed()'), answer)).toMatchObject({
    code,
    message: expect.stringContaining(said),
  });
});

describe('in pseudo-code', async () => {
  const exercise = await shippedExercise('citadelles', 'mise-en-place');
  const { source } = exercise.solution;

  test.each([
    [
      source.replaceAll('met_en_place', 'met_en_plac'),
      'I cannot find the method `met_en_place` in the class `Partie`. You wrote `met_en_plac`: should that be `met_en_place`?',
    ],
    [
      source.replaceAll('met_en_place', 'prépare'),
      'I cannot find the method `met_en_place` in the class `Partie`.',
    ],
    [
      source.replace('CLASS Partie', 'CLASS Parti'),
      'I cannot find the class `Partie` in your program. You wrote `Parti`: should that be `Partie`?',
    ],
  ])('a misnamed method or class is named (%#)', async (answer, message) => {
    const failure = await judge(exercise, answer);
    expect([failure.message, failure.problem]).toEqual([message, undefined]);
  });
});
