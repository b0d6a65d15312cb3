import { describe, expect, test } from 'vitest';
import { COLOURS } from '../../../sandbox/colours.ts';
import { FIRST_CALLS, LIBRARY_NAMES } from '../../../sandbox/library.ts';
import { compile } from '../../../src/language/compile.ts';
import { withoutBlocking } from '../../../src/language/waits/without-blocking.ts';
import { makeSkeleton } from '../../../src/steps/design/make-skeleton.ts';
import { nameFailure } from '../../../src/steps/design/model/names.ts';
import { findHoles, proveStep } from '../../../src/steps/grading.ts';
import { designOf } from '../design/plans.ts';
import { issueLines, judge, oneExercise, onePack, packOf, shippedExercise } from '../support/packs.ts';
import { run, sandbox } from '../support/run.ts';

const LATER_CALLS = LIBRARY_NAMES.filter((name) => !FIRST_CALLS.includes(name));
const LATER_NAMES = [...LATER_CALLS, ...COLOURS.slice(8), 'prompt'];

/** Each prints 7, with NAME in a meaning of its own. */
const PROGRAMS = [
  'const NAME = 7; Scrie(NAME);',
  'var NAME; if (NAME === undefined) NAME = 7; Scrie(NAME);',
  'NAME = 6; NAME++; Scrie(NAME);',
  'Scrie(NAME(3)); function NAME(n) { Pauza(1); return n + 4; }',
  'let n = 0; NAME = function () { n++; }; while (n < 7) NAME(1, 1, 1, 1); Scrie(n);',
  'if (true) { function NAME() { return 7; } } Scrie(NAME());',
  'function f(NAME) { return NAME(); } Scrie(f(() => 7));',
  'class NAME { NAME() { return 7; } } Scrie(new NAME().NAME());',
];
const PSEUDO_PROGRAMS = [
  'NAME = 6\nNAME += 1\nScrie(NAME)',
  'FUNCTION NAME(n):\n    return n + 4\nScrie(NAME(3))',
];

const wall = await shippedExercise('primii-pasi', 'bucla-in-bucla');

test('release 1 lacked these names', () => {
  expect(LATER_NAMES).toEqual(expect.arrayContaining(['AprindeText', 'Citeste', 'PORTOCALIU', 'MARO']));
  expect(FIRST_CALLS.filter((name) => !LIBRARY_NAMES.includes(name))).toEqual([]);
});

describe.each(LATER_NAMES)('%s as a name of one’s own', (name) => {
  const named = (text) => text.replaceAll('NAME', name);

  test('in a program', async () => {
    const sources = [
      ...PROGRAMS.map((text) => [named(text), 'javascript']),
      ...PSEUDO_PROGRAMS.map((text) => [named(text), 'pseudo']),
    ];
    for (const [text, language] of sources) {
      expect(await run(text, { language }), text).toMatchObject({
        output: ['7'],
        problems: [],
        listening: false,
      });
      // The page runs this form, and a program that does not wait must not be taken for one that does.
      const { program } = compile({ text, language }).compiled;
      if (language === 'javascript' && /^(const|var|class) /.test(text))
        expect(withoutBlocking(program).scripts, text).toEqual(program.scripts);
    }
  });

  test('in an answer to a step of release 1', async () => {
    const answer = wall.solution.source.replace(
      /for \(let y[^]*?\n\}/,
      named(`function NAME(y) { for (let x = 1; x <= latime; x++) Aprinde(x, y, GALBEN); }
        for (let y = 1; y <= inaltime; y++) NAME(y);`),
    );
    expect(answer).toContain(name);
    expect((await judge(wall, answer)).passed).toBe(true);
  });

  test('in a design', async () => {
    expect(nameFailure(name)).toBeUndefined();
    const variable = designOf({ variables: [{ name, initial: '7' }] });
    const routine = designOf({ functions: [{ name }], main: [name] });
    const skeleton = (design) => makeSkeleton(sandbox, { design, locale: 'en' });
    expect(await run(`${await skeleton(variable)}\nScrie(${name});`)).toMatchObject({
      output: ['7'],
      problems: [],
    });
    const calling = await skeleton(routine);
    expect(calling).toContain(`\n${name}();`);
    expect(await run(`${calling}\nScrie(7);`)).toMatchObject({ output: ['7'], problems: [] });
  });
});

describe('a pack of release 1 whose task is a function that the library has since got', () => {
  const OWN = 'function AprindeLinie(x1, y, x2, y2) {\n  for (let x = x1; x <= x2; x++) Aprinde(x, y);\n}\n';
  const CALL = 'AprindeLinie(1, 1, 3, 1);';
  const steps = [
    [{ kind: 'function', name: 'AprindeLinie', cases: [{ call: 'AprindeLinie(2, 1, 4, 1)' }] }, ''],
    [{ kind: 'play', screen: `${'..........\n'.repeat(9)}###.......` }, CALL],
  ];

  test.each(steps)('is still sound, and passes only who writes it: %o', async (check, starter) => {
    const files = { 'starter.js': starter, 'solution.js': OWN + starter };
    const step = { pack: packOf(onePack({ checks: [check] }, files)), stepId: 'one', examples: [] };
    expect(issueLines(await proveStep(sandbox, step))).toEqual([]);
    expect(await findHoles(sandbox, step)).toEqual([]);
    const exercise = oneExercise({ checks: [check] }, files);
    const { passed, message } = await judge(exercise, starter);
    expect(passed).toBe(false);
    expect(message).toContain('AprindeLinie');
    const assigned = OWN.replace('function AprindeLinie', 'AprindeLinie = function');
    expect((await judge(exercise, assigned + starter)).passed).toBe(true);
  });

  test.each(LATER_CALLS)('does not get %s from the library', async (name) => {
    const checks = [{ kind: 'function', name, cases: [{ call: `${name}()`, returns: 7 }] }];
    const exercise = oneExercise({ checks }, { 'solution.js': `const ${name} = () => 7;` });
    expect((await judge(exercise, '')).code).toBe('no-function');
    expect((await judge(exercise, `function ${name}() { return 7; }`)).passed).toBe(true);
  });
});
