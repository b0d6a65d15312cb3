import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LIBRARY_NAMES } from '../../../sandbox/library.ts';
import { FUNCTION_TRIGGERS } from '../../../src/steps/design/model/design.ts';
import { findDrift } from '../../../src/steps/design/model/drift.ts';
import { DESIGN_LIMITS } from '../../../src/steps/design/model/limits.ts';
import { makeSkeleton } from '../../../src/steps/design/make-skeleton.ts';
import { needsTrying, writeSkeleton } from '../../../src/steps/design/model/skeleton.ts';
import { LOCALES } from '../../../src/platform/i18n/locale.ts';
import { KEYWORDS } from '../../../src/language/assist/keywords.ts';
import { run, sandbox } from '../support/run.ts';
import { designOf, GAME } from './plans.ts';

const skeleton = (fields) => writeSkeleton(designOf(fields), 'en');
/** A skeleton may show nothing yet, so it is given a line to print. */
const problemsOf = async (source) =>
  (await run(`${source}\nScrie();`, { keys: `ad'\\<spatiu><1,1>`, until: 500 })).problems.map(
    ({ message }) => message,
  );

test('a design becomes a tidy program under its own names', () => {
  expect(writeSkeleton(GAME, 'en')).toBe(`// ----- The variables -----

// the board – the pieces
// Values: 0, 1, 2
let board = Matrice(3, 3);

// the cursor’s column
let cx = 1;

// ----- The functions -----

// draws one piece
function Piece(cx, colour) {
  // Your code goes here.
}

// draws the game
function Draw() {
  // clear the screen
  Piece(2, ROSU);
}

// answers the keys
function Keys(ev) {
  const key = TastaApasata(ev);
  if (key === 'd') {
    // moves right
  }
  if (key === 'spatiu') {
    // places a piece
  }

  // Draw the game again
  Draw();
}

// ----- The main program -----

Draw();

AscultaTaste(Keys);
`);
});

test('keys, clicks and the clock reach their handlers, once each', async () => {
  const functions = ['key', 'click', 'timer'].map((runs) => ({
    name: `on_${runs}`,
    runs,
    steps: [`say ${runs}`],
  }));
  const source = skeleton({ functions, main: ['listen with on_key'] });
  expect(source.match(/AscultaTaste/g)).toHaveLength(1);
  const speaking = source.replace(/\/\/ say (\w+)/g, "Scrie('$1');");
  expect((await run(speaking, { keys: 'a<2,2>', until: 300 })).output).toEqual(['key', 'click', 'timer']);
});

test('planned keys get a handler when the sketch has none', async () => {
  const source = skeleton({ keys: [{ key: "'", does: 'jump' }] }).replace('// jump', 'Scrie(1);');
  expect((await run(source, { keys: "a'" })).output).toEqual(['1']);
});

test('a circle of calls is cut at its far end', () => {
  const functions = [
    { name: 'B', steps: ['then A'] },
    { name: 'A', steps: ['then B'] },
  ];
  const source = skeleton({ functions, main: ['A'] });
  expect(source).toContain('function A() {\n  // then B\n  B();\n}');
  expect(source).toContain('function B() {\n  // then A\n}');
});

test('a name that will not do is mended, and makes way for valid ones', () => {
  const variables = ['my score', 'my_score', 'for', 'Aprinde', '2nd', 'my_score'].map((name) => ({ name }));
  expect(skeleton({ variables }).match(/(?<=let )\w+/g)).toEqual([
    'my_score2',
    'my_score',
    'for2',
    'Aprinde2',
    'v_2nd',
    'my_score3',
  ]);
});

test.each([
  '-1',
  "'X'",
  'ROSU',
  '[[0, 1], [1, 0]]',
  '{ x: 1, y: side }',
  'Matrice(side, side + 1)',
  'Aleator(1, 6)',
  'Array(9).fill(0)',
  'Math.floor(side / 2)',
])('the initial value %s is kept', (initial) => {
  expect(
    skeleton({
      variables: [
        { name: 'side', initial: '3' },
        { name: 'v', initial },
      ],
    }),
  ).toContain(`let v = ${initial};`);
});

const BAD_VALUES = [
  'empty',
  'v',
  'Matrice(3)',
  'Vector(-1)',
  'Aleator(6, 1)',
  '1; Boom()',
  '1], x = [Boom()',
  '1, Boom()',
  'null.x',
  'new Vector(2)',
  'Matrice(9999, 9999)',
  '/*',
];

test.each(BAD_VALUES)('the initial value %s is left to the learner', (initial) => {
  expect(skeleton({ variables: [{ name: 'v', initial }] })).toContain(`yourself: ${initial}\nlet v;`);
});

test.each([
  "'a' + 'b'",
  '!true',
  'side > 2',
  'new Set()',
  'Math.sqrt(side)',
  'Array.from({ length: side }, () => Vector(side))',
  '`${side} lives`',
  'Date.now()',
])('the initial value %s, which only running can judge, is kept beside one that fails', async (initial) => {
  const variables = [
    { name: 'side', initial: '3' },
    { name: 'broken', initial: 'null.x' },
    { name: 'v', initial },
  ];
  const design = designOf({ variables });
  expect(needsTrying(design)).toBe(true);
  const source = await makeSkeleton(sandbox, { design, locale: 'en' });
  expect(source).toContain(`let v = ${initial};`);
  expect(source).toContain('yourself: null.x\nlet broken;');
  expect(await problemsOf(source)).toEqual([]);
});

test('a design with plain values needs no engine', () => {
  expect(needsTrying(GAME)).toBe(false);
});

test('the skeleton says which names it had to change', () => {
  const source = skeleton({
    variables: [{ name: 'score' }, { name: 'for' }],
    functions: [{ name: 'score' }, { name: 'Draw', parameters: 'Draw' }],
  });
  const remarks = source.replaceAll('\n// ', ' ').matchAll(/“(\w+)” from your design .*? here it is (\w+)/g);
  expect([...remarks].map(([, written, name]) => `${written} ${name}`)).toEqual([
    'for for2',
    'score score2',
    'Draw Draw2',
  ]);
});

test('the largest design runs, though each function calls the next at every step', async () => {
  const { rows, steps, text } = DESIGN_LIMITS;
  const long = '漢'.repeat(text);
  const many = (make) => Array.from({ length: rows }, (_, index) => make(index));
  const source = skeleton({
    variables: many((index) => ({ name: `v${index}`, meaning: long, initial: 'Matrice(600, 600)' })),
    functions: many((index) => ({
      name: `f${index}`,
      job: long,
      steps: Array(steps).fill(`f${index + 1} ${long}`),
    })),
    main: many((index) => `f${index}`),
  });
  expect(source).toContain('  f49();');
  expect(await problemsOf(source)).toEqual([]);
});

test('whatever was typed, the skeleton runs and holds all that was planned', async () => {
  const name = fc.oneof(
    fc.constantFrom('a', 'b', 'Draw', 'ev', 'x', 'key', 'tasta', 'onKey', 'ș', 'v', 'f', ''),
    fc.constantFrom(...KEYWORDS, ...LIBRARY_NAMES, ...Object.getOwnPropertyNames(Object.prototype)),
    fc.constantFrom('Math', 'Array', 'JSON', 'NaN', 'ROSU', 'eval', 'arguments', '$$loops', 'a b', '1a'),
    fc.string({ unit: 'binary', maxLength: 4 }),
  );
  const piece = fc.oneof(
    name,
    fc.constantFrom(
      '\n',
      '\r',
      '\u2028',
      '*/',
      '/*',
      '\\',
      "'",
      '`',
      '\0',
      '\ud800',
      '(',
      ')',
      ',',
      ' ',
      ' ',
      '08',
      '-->',
    ),
  );
  const text = fc.array(piece, { maxLength: 6 }).map((pieces) => pieces.join(''));
  const line = fc.oneof(
    text,
    name,
    fc.tuple(name, text).map(([called, given]) => `${called}(${given})`),
  );
  const few = (item) => fc.array(item, { maxLength: 6 });
  const initial = fc.oneof(
    text,
    fc.constantFrom(
      ...BAD_VALUES,
      '2',
      'a + 1',
      'Vector(a)',
      '[a, b]',
      '(1)',
      '1 // one',
      '{ __proto__: 1, __proto__: 2 }',
    ),
  );
  const designs = fc.record({
    keys: few(fc.record({ key: fc.oneof(piece, fc.constantFrom('a', 'D', '"', 'spatiu')), does: text })),
    variables: few(fc.record({ object: text, name, meaning: text, values: text, initial })),
    functions: few(
      fc.record({
        name,
        parameters: text,
        job: text,
        runs: fc.constantFrom(...FUNCTION_TRIGGERS),
        steps: few(line),
      }),
    ),
    main: few(line),
  });
  await fc.assert(
    fc.asyncProperty(designs.map(designOf), fc.constantFrom(...LOCALES), async (design, locale) => {
      const source = writeSkeleton(design, locale);
      expect(await problemsOf(source), source).toEqual([]);
      const missing = Object.values(findDrift(design, { text: source })).flatMap((kind) => kind.missing);
      expect(missing, source).toEqual([]);
    }),
    { seed: 3, numRuns: 400 },
  );
});
