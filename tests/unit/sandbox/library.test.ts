import { describe, expect, test } from 'vitest';
import { LIBRARY } from '../../../sandbox/library.ts';
import { litPoints, run } from '../support/run.ts';

const output = async (source, options = {}) => {
  const report = await run(source, options);
  expect(report.problems).toEqual([]);
  return report.output;
};

describe('the screen', () => {
  test('counts x from the left and y from the bottom, and draws black by default', async () => {
    const { screen } = await run('Aprinde(1, 1); Aprinde(10, 9, ROSU); Aprinde(2, 2, GRI); Stinge(2, 2)');
    expect(screen[9]).toBe('#.........');
    expect(screen[1]).toBe('.........R');
    expect(litPoints(screen)).toHaveLength(2);
  });

  test('has a sign for each colour', async () => {
    const source =
      '[ALB, NEGRU, ROSU, VERDE, ALBASTRU, GRI, GALBEN, TURCOAZ].forEach((c, i) => Aprinde(i + 1, 10, c))';
    expect((await run(source)).screen[0]).toBe('.#RVA+GT..');
  });

  test('refuses a wrong colour each time, and still draws the colour before it', async () => {
    const source = `Aprinde(1, 1, ROSU);
      for (const x of [2, 3]) try { Aprinde(x, 1, "mov") } catch { Scrie(x) }
      Aprinde(4, 1, ROSU)`;
    const { screen, output } = await run(source);
    expect([screen[9], output]).toEqual(['R..R......', ['2', '3']]);
  });

  test('can be read, cleared and resized', async () => {
    const source = `Aprinde(3, 4, VERDE); Scrie(Culoare(3, 4) === VERDE, Culoare(4, 3), Culoare(0, 0));
      StingeTot(); Scrie(Culoare(3, 4)); Aprinde(1, 1); Ecran(3, 2); Aprinde(3, 2, GALBEN)`;
    const report = await run(source);
    expect(report.output).toEqual(['true ALB ALB', 'ALB']);
    expect(report.screen).toEqual(['..G', '...']);
  });

  test('warns once a line of points outside it, and goes on', async () => {
    const report = await run(
      'for (let i = 0; i < 20; i++) { Aprinde(i, 0); Aprinde(11, i) }\nStinge(0, 1)\nAprinde(1, 1)',
    );
    expect(report.problems.map(({ severity, line }) => [severity, line])).toEqual([
      ['warning', 1],
      ['warning', 2],
    ]);
    expect(litPoints(report.screen)).toEqual(['1,1#']);
  });
});

test.each([
  ['Aprinde(1.5, 1)', '`1.5` for `x`'],
  ['Aprinde(1, "2")', '`"2"` for `y`'],
  ['Aprinde([1], 2, ROSU)', '`[1]` for `x`'],
  ['Stinge(true, 2)', '`true` for `x`'],
  ['Culoare("length", 2)', 'for `x`'],
  ['Aprinde("1", "2", ROSU)', 'for `x`'],
  ['Aprinde(1, NaN)', '`NaN` for `y`'],
  ['Aprinde(1)', 'missing its `y`'],
  ['Aprinde(1, 1, 3)', '`3` for `culoare`'],
  ['Aprinde(1, 1, [][0])', '`undefined` for `culoare`'],
  ['Aprinde(0, 0, "toString")', 'for `culoare`'],
  ['Ecran(257, 1)', 'from 1 to 256'],
  ['Matrice(-1, 2)', '`-1` for `linii`'],
  ['Matrice(3000, 3000)', 'at most 4,000,000'],
  ['AscultaTaste(3)', 'for `f`'],
  ['TastaApasata(3)', 'for `ev`'],
  ['Pauza("a")', 'for `ms`'],
  ['Alege("?", [])', 'for `optiuni`'],
  ['Aleator(6, 1)', '`Aleator(1, 6)`'],
  ['setTimeout("Scrie(1)", 5)', 'for `f`'],
])('%s is an error that names the argument', async (call, words) => {
  const { problems } = await run(`\n${call}`);
  expect(problems).toMatchObject([{ severity: 'error', line: 2, message: expect.stringContaining(words) }]);
});

test('a matrix is a plain array of separate rows of zeros', async () => {
  const source = 'let m = Matrice(2, 3); m[0][1] = 5; Scrie(JSON.stringify(m), Array.isArray(m), Vector(2))';
  expect(await output(source)).toEqual(['[[0,5,0],[0,0,0]] true [0, 0]']);
});

test('the console shows values as they were, and runs no getter', async () => {
  const source = `let m = Matrice(2, 2); console.log(m); m[0][0] = 7; Scrie('a', 1, ['b'], null);
    class P { x = 1 } const o = { get g() { Scrie('read') }, p: new P() }; o.o = o; Scrie(o, new Set([1]), Scrie)`;
  expect(await output(source)).toEqual([
    '[[0, 0],\n [0, 0]]',
    'a 1 ["b"] null',
    '{g: (…), p: P {x: 1}, o: {…}} Set {1} function Scrie',
  ]);
});

describe("a program's own names", () => {
  test.each(['var Vector = 1', 'let Vector = 1', 'const Vector = 1', 'var Vector; Vector ??= 1'])(
    '%s wins',
    async (line) => {
      expect(await output(`${line}; Scrie(Vector, Matrice(1, 1))`)).toEqual(['1 [[0]]']);
    },
  );

  test('functions and classes win too, over colours as well', async () => {
    const source =
      'function Pauza() { return 5 } class Mesaj {} let ROSU = 2; Scrie(Pauza(), new Mesaj(), ROSU)';
    expect(await output(source)).toEqual(['5 Mesaj {} 2']);
  });

  test("the browser's names are free", async () => {
    expect(await output('var top = 1, name = 2; let status = 3; Scrie(top + name + status)')).toEqual(['6']);
  });
});

test('a row of cards replaces the one with its title, and can be taken away', async () => {
  const source = `Arata('a', ['old']); Arata('b', []); Arata('c', [1]); Arata('b');
    Arata('a', [{ nume: 'King', culoare: GALBEN, valoare: 4 }])`;
  expect(await run(source)).toMatchObject({
    problems: [],
    cards: [
      { title: 'a', cards: [{ name: 'King', colour: 'GALBEN', value: '4', text: '' }] },
      { title: 'c', cards: [{ name: '1', colour: 'ALB' }] },
    ],
  });
  expect((await run(`${source}; Arata()`)).cards).toBeUndefined();
});

describe('input', () => {
  const echo = 'AscultaTaste((ev) => Scrie(TastaApasata(ev)))';

  test('letters arrive in lower case, and other keys by name', async () => {
    expect(await output(echo, { keys: 'Aș1< <sus><enter>' })).toEqual([
      'a',
      'ș',
      '1',
      '<',
      'spatiu',
      'sus',
      'enter',
    ]);
  });

  test('a listener replaces the one before, and a handler that stops listening finishes', async () => {
    const source = `AscultaTaste(() => Scrie('old')); AscultaTaste(() => { AscultaTaste(); Scrie('new') })`;
    expect(await run(source, { keys: 'ab' })).toMatchObject({ output: ['new'], listening: false });
    expect((await run(echo)).listening).toBe(true);
  });

  test('a click gives its point and its player, and only on the screen', async () => {
    const source =
      'AscultaClic((x, y, j) => Scrie(x, y, j, NumarJucatori())); AscultaTaste((ev) => Scrie(Jucator(ev)))';
    expect(await output(source, { keys: '<3,4><11,1>a' })).toEqual(['3 4 1 1', '1']);
  });

  test('Alege returns the chosen element, and the run ends when the answers do', async () => {
    const source = `const b = {}; Scrie(Alege('?', [1, b]) === b); try { Alege('next', ['x']) } finally { Scrie('after') }`;
    const report = await run(source, { answers: [2] });
    expect(report).toMatchObject({
      output: ['true'],
      problems: [],
      question: { text: 'next', choices: ['x'] },
    });
  });
});

describe('time', () => {
  const clock = 'const start = Date.now(); const at = (what) => Scrie(what, Date.now() - start);';

  test("a key is handled at the main program's Pauza", async () => {
    const source = `${clock} AscultaTaste(() => at('key')); while (true) { at('frame'); Pauza(100) }`;
    expect(await output(source, { keys: '<wait 150>a', until: 200 })).toEqual([
      'frame 0',
      'frame 100',
      'key 150',
      'frame 200',
    ]);
  });

  test('handlers never overlap', async () => {
    const source = `${clock} AscultaTaste(() => { at('in'); Pauza(100); at('out') }); setTimeout(() => at('timer'), 50)`;
    expect(await output(source, { keys: 'a<wait 60>b' })).toEqual([
      'in 0',
      'out 100',
      'timer 100',
      'in 100',
      'out 200',
    ]);
  });

  test('Animeaza repeats until it is stopped or replaced', async () => {
    const source = `${clock} let n = 0; Animeaza(() => at('old'), 10);
      Animeaza(() => { at('new'); if (++n === 2) Animeaza() }, 30)`;
    expect(await run(source)).toMatchObject({
      output: ['new 30', 'new 60'],
      problems: [{ kind: 'replaced-handler', severity: 'warning' }],
    });
  });

  test('timers run in order, take arguments and can be cleared', async () => {
    const source = `${clock} const i = setInterval(at, 20, 'beat'); setTimeout(() => clearInterval(i), 50);
      clearTimeout(setTimeout(at, 1, 'never')); setTimeout(at, 20, 'second')`;
    expect(await output(source)).toEqual(['beat 20', 'second 20', 'beat 40']);
  });

  test('promises and async functions work, and their errors are seen', async () => {
    const source = `${clock} async function f() {\n await new Promise((r) => setTimeout(r, 70)); at('woke');\n zz }\nf()`;
    expect(await run(source)).toMatchObject({ output: ['woke 70'], problems: [{ line: 3 }] });
  });

  test('a loop that watches the clock sees it move', async () => {
    expect(await output(`${clock} while (Date.now() - start < 40) {} at('done')`)).toEqual(['done 40']);
  });

  test('dates know no time zone', async () => {
    const source = `Scrie(new Date(), new Date(2020, 5, 1, 8).getTime(), Date.parse('2020-06-01T08:00'), new Date().getHours())`;
    expect(await output(source)).toEqual(['2025-01-01 12:00:00 1590998400000 1590998400000 12']);
  });
});

test('chance comes from the seed, and Aleator reaches both ends', async () => {
  const source = 'Scrie(Math.random()); Scrie([...new Set(Vector(200).map(() => Aleator(-1, 2)))].sort())';
  const first = await output(source, { seed: 7 });
  expect(first).toEqual(['0.011704753153026104', '[-1, 0, 1, 2]']);
  expect((await output(source, { seed: 8 }))[0]).not.toBe(first[0]);
});

test('each call of the library is shown by its own name', async () => {
  const names = Object.keys(LIBRARY);
  expect(await output(`[${names}].forEach((call) => Scrie(call))`)).toEqual(
    names.map((name) => `function ${name}`),
  );
});
