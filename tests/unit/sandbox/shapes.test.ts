import { describe, expect, test } from 'vitest';
import { COLOUR_SIGNS, COLOURS } from '../../../sandbox/colours.ts';
import { seededRandom } from '../../../sandbox/random.ts';
import { run } from '../support/run.ts';

async function drawn(source, width = 5, height = 4) {
  const { screen, problems } = await run(`Ecran(${width}, ${height}); ${source}`);
  expect(problems).toEqual([]);
  return screen.join(' ');
}

test.each([
  ['AprindeDreptunghi(2, 1, 3, 2, ROZ)', '..... ..... .ZZZ. .ZZZ.'],
  ['AprindeDreptunghi(5, 2, 1, 2)', '..... ....# ....# .....'],
  ['AprindeDreptunghi(-1, 3, 4, 9, MARO)', 'MM... MM... ..... .....'],
  ['AprindeDreptunghi(2, 2, 0, 2); AprindeDreptunghi(2, 2, 2, 0)', '..... ..... ..... .....'],
  ['AprindeDreptunghi(-1e15, -1e15, 9e15, 9e15, VIOLET)', 'LLLLL LLLLL LLLLL LLLLL'],
  ['AprindeLinie(1, 1, 4, 4, PORTOCALIU)', '...P. ..P.. .P... P....'],
  ['AprindeLinie(5, 2, 2, 2)', '..... ..... .#### .....'],
  ['AprindeLinie(2, 4, 3, 1)', '.#... .#... ..#.. ..#..'],
  ['AprindeLinie(3, 3, 3, 3)', '..... ..#.. ..... .....'],
  ['AprindeLinie(-1e15, -1e15, 1e15, 1e15)', '...#. ..#.. .#... #....'],
  ['AprindeImagine(2, 1, ["RV", "A"])', '..... ..... .RV.. .A...'],
  ['AprindeDreptunghi(1, 1, 5, 4, GRI); AprindeImagine(1, 2, ["?.R?Z"])', '+++++ +++++ +.R+Z +++++'],
  ['AprindeImagine(1, 1, []); AprindeImagine(1, 1, [""])', '..... ..... ..... .....'],
  ['AprindeImagine(-6e5, -6e5, Array(1e6).fill("RV".repeat(5e5)))', 'VRVRV VRVRV VRVRV VRVRV'],
  [
    'const p = ["R"]; AprindeImagine(1, 1, p); p[0] = "V"; AprindeImagine(2, 1, p)',
    '..... ..... ..... RV...',
  ],
])('%s', async (source, screen) => {
  expect(await drawn(source)).toBe(screen);
});

test('every colour has its sign in a picture', async () => {
  const { output } = await run(`Ecran(20, 1); AprindeImagine(1, 1, ['${COLOUR_SIGNS}']);
    for (let x = 1; x <= ${COLOURS.length}; x++) Scrie(Culoare(x, 1));`);
  expect(output).toEqual(COLOURS);
});

test('a shape that is cut is the same part of the whole shape, and a line is the same from either end', async () => {
  const random = seededRandom(16);
  const number = () => Math.floor(random() * 24) - 8;
  const shapes = Array.from({ length: 60 }, () => {
    const [x, y, a, b] = [number(), number(), number(), number()];
    return [
      `AprindeDreptunghi(${x} + d, ${y} + d, ${Math.abs(a)}, ${Math.abs(b)}, ROZ)`,
      `d ? AprindeLinie(${x} + d, ${y} + d, ${a} + d, ${b} + d) : AprindeLinie(${a}, ${b}, ${x}, ${y})`,
      `AprindeImagine(${x} + d, ${y} + d, ['RVA?GTPLZM+', '??#', 'M?Z?LLLLLLLL', 'V'])`,
      `AprindeText(${x} + d, ${y} + d, 'Ăș 4', MARO)`,
    ];
  }).flat();
  const { output, problems } = await run(`
    for (const draw of [${shapes.map((shape) => `(d) => ${shape}`).join()}]) for (const d of [0, 10]) {
      Ecran(7 + 4 * d, 6 + 4 * d);
      draw(d);
      let seen = '';
      for (let x = 1; x <= 7; x++) for (let y = 1; y <= 6; y++) seen += Culoare(x + d, y + d)[0];
      Scrie(seen);
    }`);
  expect(problems).toEqual([]);
  const [cut, whole] = [0, 1].map((rest) => output.filter((_, index) => index % 2 === rest));
  expect(cut).toEqual(whole);
  expect(new Set(cut).size).toBeGreaterThan(50);
});

describe('text', () => {
  const written = (text) => drawn(`AprindeText(1, 1, ${JSON.stringify(text)})`, 12, 8);

  test('starts at its corner, and gives its width', async () => {
    const { screen, output } = await run(`Ecran(8, 6);
      Scrie(AprindeText(2, 2, 10, ROSU), AprindeText(1, 1, ''), AprindeText(99, 1, 'A B'))`);
    expect(screen.join(' ')).toBe('..R..RRR .RR..R.R ..R..R.R ..R..R.R .RRR.RRR ........');
    expect(output).toEqual(['7 0 10']);
  });

  test('has a drawing of its own for each digit, sign and letter, even on the bottom row', async () => {
    const characters = [
      ...'0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZĂÂÎȘȚÀÇÉÈÊËÏÔÙÛÜŸŒÆ«»€°×♥←→↑↓',
      ...'!"#$%&\'()*+,-./:;<=>?@[\\]^_{|}~',
      // Stands for all that the font lacks.
      '漢',
    ];
    const { output } = await run(`for (const character of ${JSON.stringify(characters)}) {
      StingeTot();
      AprindeText(1, 1, character);
      let seen = '';
      for (let x = 1; x <= 5; x++) for (let y = 1; y <= 8; y++) seen += Culoare(x, y)[0];
      Scrie(seen);
    }`);
    expect(characters.filter((_, index) => output.indexOf(output[index]) !== index)).toEqual([]);
    expect(output.filter((seen) => !seen.includes('N'))).toEqual([]);
  });

  test.each([
    ['ăéç', 'ĂÉÇ'],
    ['şţ', 'ȘȚ'],
    ['s\u0326e\u0301', 'ȘÉ'],
    ['l’a', "L'A"],
    ['a\u00a0…', 'A ...'],
  ])('draws %s as %s', async (text, same) => {
    expect(await written(text)).toBe(await written(same));
  });
});

test.each([
  ['AprindeDreptunghi(1, 1, -2, 2)', /-2.*latime.*0 or more/],
  ['AprindeDreptunghi(1, 1, 2)', /inaltime/],
  ['AprindeDreptunghi(1, 1, 2, -1)', /-1.*inaltime/],
  ['AprindeDreptunghi("1", 1, 2, 2)', /"1".*x/],
  ['AprindeDreptunghi(1, 1.5, 2, 2)', /1\.5.*y/],
  ['AprindeDreptunghi(1, 1, 2, 2, undefined)', /culoare/],
  ['AprindeDreptunghi(1, 1, 2, 2, [ROZ])', /culoare/],
  ['AprindeLinie(1, 1, 2.5, 2)', /2\.5.*x2/],
  ['AprindeText(1, 1, "a", "rose")', /culoare[^]*ROZ/],
  ['AprindeText(1, 1)', /text/],
  ['AprindeImagine(1, 1, "RR")', /imagine[^]*array of texts/],
  ['AprindeImagine(1, 1, ["R", [ROSU]])', /Row 2 .*not a text/],
  ['AprindeImagine(1, 1, ["R", "R", "R r"])', /row 3 .*" ".*not the sign/],
])('%s is refused, with what is wrong', async (source, message) => {
  const { problems } = await run(source);
  expect(problems).toMatchObject([{ severity: 'error', line: 1, message: expect.stringMatching(message) }]);
});

test('pseudo-code draws with them too', async () => {
  const source =
    'AprindeImagine(1, 1, ["PL"])\nAprindeDreptunghi(3, 1, 2, 1, ROZ)\nAprindeLinie(5, 1, 6, 1, MARO)';
  const { screen, problems } = await run(source, { language: 'pseudo' });
  expect(problems).toEqual([]);
  expect(screen.at(-1)).toBe('PLZZMM....');
});
