import { describe, expect, test } from 'vitest';
import { judge, oneExercise, shippedExercise } from '../support/packs.ts';
import { run } from '../support/run.ts';

const WALK = `Ecran(5, 1); let x = 1;
function draw() { StingeTot(); Aprinde(x, 1) }
AscultaTaste((ev) => { const k = TastaApasata(ev); if (k == 'd' && x < 5) x++; if (k == 'a' && x > 1) x--; draw() });
draw();`;

describe('a row drawn with a loop', async () => {
  const exercise = await shippedExercise('primii-pasi', 'bucla-for');
  const tenCalls = Array.from({ length: 10 }, (_, x) => `Aprinde(${x + 1}, 5)`).join('\n');

  test.each([
    'for (var i = 1; i <= 10; i++) Aprinde(i, 5)',
    'let n = 0\nwhile (n < 10) { n++; Aprinde(n, 5, NEGRU) }',
    'for (let poziție = 10; poziție > 0; poziție--) Aprinde(poziție, 5)',
    'const point = (a) => Aprinde(a, 5); function row() { for (const a of [1,2,3,4,5,6,7,8,9,10]) point(a) } row()',
    'Vector(10).forEach((_, i) => Aprinde(i + 1, 5))',
    'for (let i = 1; i <= 10; i++) { Aprinde(i, 5); Pauza(500) }',
  ])('passes: %s', async (source) => {
    expect(await judge(exercise, source)).toMatchObject({ passed: true });
  });

  test.each([
    ['ten calls', tenCalls],
    ['an empty loop', `for (let i = 0; i < 10; i++) {}\n${tenCalls}`],
    ['for in a comment', `// for (let i = 1; i <= 10; i++)\n${tenCalls}`],
    ['a loop round ten calls', `for (let i = 0; i < 3; i++) {\n${tenCalls}\n}`],
  ])('is not %s', async (_, source) => {
    expect((await judge(exercise, source)).message).toMatch(/^That is the right picture! Now use a loop/);
  });
});

test.each([
  ['function', 'function f() { Aprinde(1, 1) } f()', 'function f() {} f(); Aprinde(1, 1)'],
  ['parameter', 'const f = (a) => Aprinde(a, 1); f(1)', 'function f(a) { Aprinde(1, 1) } f(1)'],
  [
    'matrix',
    'let m = [[1]]; for (const r of m) for (const v of r) Aprinde(v, 1)',
    'let m = Matrice(1, 1); m[0][0] = 1; Aprinde(1, 1)',
  ],
  ['vector', 'let v = [1]; Aprinde(v[0], 1)', 'let v = [1]; v[0]; Aprinde(1, 1)'],
  ['variable', 'let x; x = 1; Aprinde(x, 1)', 'let x = 1; Aprinde(1, 1)'],
  ['if', 'for (let i = 1; i < 3; i++) if (i == 1) Aprinde(i, 1)', 'if (true) Aprinde(1, 1)'],
  ['while', 'let i = 3; while (i > 1) i--; Aprinde(i, 1)', 'for (var i = 3; i > 1; ) i--; Aprinde(i, 1)'],
])('"really uses" tells a working %s from an idle one', async (what, working, idle) => {
  const exercise = oneExercise(
    { checks: [{ kind: 'same' }, { kind: 'uses', what }] },
    { 'solution.js': 'Aprinde(1, 1)' },
  );
  expect((await judge(exercise, working)).passed).toBe(true);
  expect((await judge(exercise, idle)).message).toContain('right picture');
});

describe('the same as the solution', () => {
  const exercise = oneExercise(
    {
      checks: [{ kind: 'same', random: { keys: 'addx', count: 30, length: 30 } }],
      mistakes: [{ file: 'wrap.js', message: 'Stop at the edge.' }],
    },
    {
      'solution.js': WALK,
      'wrap.js': WALK.replace("if (k == 'd' && x < 5) x++", "if (k == 'd') x = x % 5 + 1"),
    },
  );

  test.each([
    [
      'a game loop',
      WALK.replace(' draw() })', '})').replace(/draw\(\);$/, 'while (true) { draw(); Pauza(50) }'),
    ],
    ['a late start', `Pauza(2000); ${WALK}`],
    ['a slow handler', WALK.replace(' draw() })', ' Pauza(300); draw() })')],
    ['a timer', WALK.replace(' draw() })', ' setTimeout(draw, 400) })')],
  ])('accepts %s', async (_, source) => {
    expect(await judge(exercise, source)).toMatchObject({ passed: true });
  });

  test('gives the shortest failing input, which repeats the failure', async () => {
    const source = WALK.replace('x < 5', 'x < 4');
    const failure = await judge(exercise, source);
    expect(failure).toMatchObject({
      replay: { keys: 'dddd' },
      expected: ['....#'],
      actual: ['...#.'],
      advice: undefined,
    });
    expect(failure.message).toBe('2 points differ. For example, (4, 1) is black, but it should be off.');
    expect((await run(source, { keys: failure.replay.keys })).screen).toEqual(failure.actual);
  });

  test('knows a mistake by what it does, however it is written', async () => {
    const source = WALK.replace("if (k == 'd' && x < 5) x++", "if (k == 'd') { x++; if (x == 6) x = 1 }");
    expect((await judge(exercise, source)).message).toMatch(/Stop at the edge\.$/);
  });

  test('reports an error in a handler with its line and its keys', async () => {
    const failure = await judge(exercise, WALK.replace('x--', 'y--'));
    expect(failure).toMatchObject({ replay: { keys: 'da' }, problem: { line: 3 } });
  });
});

test('a caption and a console are judged without case, accents or spacing', async () => {
  const exercise = oneExercise({ checks: [{ kind: 'play', caption: 'X a câștigat*', console: ['1 2'] }] });
  expect((await judge(exercise, 'Mesaj("x A  castigat!"); Scrie(1, 2)')).passed).toBe(true);
  expect((await judge(exercise, 'Mesaj("0 a câștigat")')).message).toContain(
    'The caption says “0 a câștigat”',
  );
  expect((await judge(exercise, 'Mesaj("X a câștigat"); Scrie(1, 2); Scrie(3)')).message).toContain('Line 2');
});

test('other first values catch a picture that ignores its variable', async () => {
  const exercise = oneExercise(
    { checks: [{ kind: 'same', with: { x: 7 } }] },
    { 'solution.js': 'let x = 1; Aprinde(x, 1)' },
  );
  expect((await judge(exercise, 'var x; x = 2; Aprinde(x, 1)')).passed).toBe(true);
  expect((await judge(exercise, 'let x = 1; Aprinde(1, 1)')).message).toMatch(/^I tried it with `x = 7`/);
  expect((await judge(exercise, 'Aprinde(7, 1)')).message).toContain('cannot find the variable `x`');
});

test('a named function is judged by its results', async () => {
  const cases = [{ call: 'Sum([0.1, 0.2])', returns: 0.3 }, { call: 'Sum([])' }];
  const sum = 'const Sum = (v) => v.reduce((a, b) => a + b, 0)';
  const exercise = oneExercise(
    { checks: [{ kind: 'function', name: 'Sum', cases }] },
    { 'solution.js': sum },
  );
  expect((await judge(exercise, sum)).passed).toBe(true);
  expect((await judge(exercise, 'function Sum() { return 0.3 }')).message).toBe(
    'I called `Sum([])`. It returned `0.3`, but it should return `0`.',
  );
  expect((await judge(exercise, 'function Sum() {}')).message).toContain('returned nothing');
  expect((await judge(exercise, 'function sum() {}')).message).toContain(
    'cannot find a function called `Sum`',
  );
  expect((await judge(exercise, `${sum}; while (true) Pauza(100)`)).message).toContain(
    'does not reach its end',
  );
});

test("a pack's script plays the answer, and cannot be caught out of its verdict", async () => {
  const script = `check.press('d'.repeat(check.case)); try { if (check.screen()[0][check.case] != '#') check.fail('lost', { n: check.case }) } catch {}`;
  const check = { kind: 'script', file: 'check.js', cases: 4, messages: { lost: 'Lost after {n}.' } };
  const exercise = oneExercise({ checks: [check] }, { 'check.js': script });
  expect((await judge(exercise, WALK)).passed).toBe(true);
  expect(await judge(exercise, WALK.replace('x < 5', 'x < 3'))).toMatchObject({
    message: 'Lost after 3.',
    replay: { keys: 'ddd' },
  });
});

test('a prediction is compared with what the program does', async () => {
  const files = { 'program.js': WALK };
  const value = oneExercise(
    { kind: 'predict', ask: { keys: 'dda', value: 'x' }, mistakes: [{ answer: 3, message: 'A goes back.' }] },
    files,
  );
  const guess = (exercise, answer) => judge(exercise, { source: '', answer });
  expect((await guess(value, ' 2 ')).passed).toBe(true);
  expect((await guess(value, '3')).message).toMatch(/A goes back\.$/);
  expect((await guess(value, undefined)).message).toBe('Give an answer first.');
  const screen = oneExercise({ kind: 'predict', ask: { keys: 'd' } }, files);
  expect((await guess(screen, '.#...')).passed).toBe(true);
  expect((await guess(screen, '#....')).message).toMatch(/^2 points differ/);
});

test.each([
  ['[2, 3]', '2,3', true],
  ['2.3', '2,3', true],
  ['[2, 3]', '2.3', false],
  ['2.3', '2.4', false],
])('for the value %s, the prediction %s passes: %s', async (value, answer, passes) => {
  const exercise = oneExercise({ kind: 'predict', ask: { value } }, { 'program.js': '' });
  expect((await judge(exercise, { source: '', answer })).passed).toBe(passes);
});

test('a returned matrix is told on one line, as the expected one is', async () => {
  const cases = [
    {
      call: 'f()',
      returns: [
        [1, 2],
        [3, 4],
      ],
    },
  ];
  const exercise = oneExercise({ checks: [{ kind: 'function', name: 'f', cases }] });
  const { message } = await judge(exercise, 'function f() { return [[1, 2], [3, 5]]; }');
  expect(message).toContain('[[1, 2], [3, 4]]');
  expect(message).toContain('[[1, 2], [3, 5]]');
});

test('a long check gives the same verdicts when it is run again, and follows a change of its solution or games', async () => {
  const long = (solution, keys = 'ad') =>
    oneExercise(
      { checks: [{ kind: 'same', generator: 'games.js' }] },
      {
        'solution.js': solution,
        'games.js': `for (let n = 0; n < 512; n++) Scrie((512 + n).toString(2).slice(1).replace(/./g, (bit) => '${keys}'[bit]))`,
      },
    );
  const shortWalk = WALK.replace('x < 5', 'x < 4');
  const verdicts = [];
  for (const [exercise, answer] of [
    [long(WALK), shortWalk],
    [long(WALK), WALK],
    [long(WALK), shortWalk],
    [long(WALK, 'ax'), WALK],
    [long(shortWalk), shortWalk],
    [long(WALK), shortWalk],
  ])
    verdicts.push(await judge(exercise, answer));
  expect(verdicts.map(({ passed }) => passed)).toEqual([false, true, false, true, true, false]);
  expect([verdicts[2].message, verdicts[5].message]).toEqual([verdicts[0].message, verdicts[0].message]);
});
