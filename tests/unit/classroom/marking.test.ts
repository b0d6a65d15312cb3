import { describe, expect, test } from 'vitest';
import { writePackFile } from '../../../src/packs/pack-file.ts';
import { CancelledError, StuckError } from '../../../src/platform/workers/job-runner.ts';
import { classCsv } from '../../../src/features/classroom/marking/class-csv.ts';
import { ClassMarking } from '../../../src/features/classroom/marking/class-marking.ts';
import { commonFailures } from '../../../src/features/classroom/marking/common-failures.ts';
import { describeCell, describeGroup, notesOn } from '../../../src/features/classroom/marking/describe.ts';
import { VerdictCache } from '../../../src/features/classroom/marking/verdict-cache.ts';
import { refusal } from '../../../src/platform/i18n/user-error.ts';
import { overviewText } from '../../../src/features/classroom/words/overview.ts';
import { packOf, shippedPack } from '../support/packs.ts';
import { sandbox } from '../support/run.ts';
import { LIGHT_PACK, MORNING, RIGHT, SWAPPED, workFile } from './classroom.ts';
import { exerciseOf } from '../../../src/steps/exercise.ts';
import { grade } from '../../../src/steps/grading.ts';

const LIGHT = packOf(LIGHT_PACK);

/** The real engine, with little patience. `before` may throw as a Worker's owner does. */
function newJudge(before = (source) => void source) {
  const judged = [];
  const run = async (_name, input, { signal }) => {
    if (signal?.aborted) throw new CancelledError();
    judged.push(input.answer.source);
    before(input.answer.source);
    return grade(sandbox.allowing(200_000), input);
  };
  return { judged, run };
}

function classOf(texts, pack = LIGHT) {
  const marking = new ClassMarking(pack, 'en');
  const read = (text) => async () => new TextEncoder().encode(text);
  marking.add(texts.map((text, index) => ({ name: `${index + 1}.aprinde`, read: read(text) })));
  return marking;
}

async function marked(texts, { pack = LIGHT, judges = [newJudge()] } = {}) {
  const marking = classOf(texts, pack);
  await marking.mark(judges);
  return marking;
}

/** A line for each row: its name, its cells and its notes. */
function lines({ pack, rows }) {
  return rows.map((row) =>
    [
      row.label,
      ...row.handIn.cells.map((cell) => describeCell('en', cell)),
      ...notesOn('en', pack, row),
    ].join(' | '),
  );
}

describe('cells', () => {
  test('come from the answers, whatever the file claims', async () => {
    const help = { point: { hintsShown: 2, solutionSeen: true } };
    const marking = await marked([
      workFile('B', { point: SWAPPED, guess: { source: '', answer: '41' } }, { help }),
      workFile('A', { point: RIGHT, guess: { source: '', answer: '42' } }),
    ]);
    expect(lines(marking)).toEqual(['A | passed | passed', 'B | failing, 2 hints, solution seen | failing']);
  });

  test('a blank answer, or the starter in any language, is not started and not judged', async () => {
    const judge = newJudge();
    const files = [
      workFile('A', { point: '// Écris ici\n', guess: { source: '', answer: '' } }),
      workFile('B', { point: ' ' }),
    ];
    expect(lines(await marked(files, { judges: [judge] }))).toEqual([
      'A | not started | not started',
      'B | not started | not started',
    ]);
    expect(judge.judged).toEqual([]);
  });

  test('one program passes or fails by the screen that its own learner painted', async () => {
    const pack = await shippedPack('labirint');
    const step = pack.steps.find(({ checks }) => checks.some(({ kind }) => kind === 'painted'));
    const { solution, project } = exerciseOf(pack, step, 'en');
    const { design } = project;
    const red = {
      ...design,
      screens: design.screens.map((screen) => ({ ...screen, rows: Array(10).fill('R'.repeat(10)) })),
    };
    const painting = pack.steps.find(({ kind }) => kind === 'interface').id;
    const file = (name, plan) =>
      workFile(name, { [painting]: { source: '', design: plan }, [step.id]: solution }, { pack: pack.id });
    const { rows } = await marked([file('A', design), file('B', red)], { pack });
    expect(rows.map(({ handIn }) => handIn.cells[pack.steps.indexOf(step)].state)).toEqual([
      'passed',
      'failing',
    ]);
  });

  test('two judges share the work, and judge the same answer once', async () => {
    const judges = [newJudge(), newJudge()];
    await marked(
      [RIGHT, RIGHT, SWAPPED, RIGHT, 'x', 'y'].map((point, index) => workFile(`L${index}`, { point })),
      { judges },
    );
    expect(judges.flatMap(({ judged }) => judged).sort()).toEqual([RIGHT, SWAPPED, 'x', 'y']);
    expect(judges.map(({ judged }) => judged.length)).not.toContain(0);
  });

  test('an endless loop, a stuck Worker and a crashed one each cost one cell', async () => {
    const guess = { source: '', answer: '42' };
    const judge = newJudge((source) => {
      if (source === 'stuck') throw new StuckError();
      if (source === RIGHT) throw new Error('crashed');
    });
    const files = ['while (true) {}', 'stuck', RIGHT].map((point, index) =>
      workFile(`L${index}`, { point, guess }),
    );
    const marking = await marked(files, { judges: [judge] });
    expect(lines(marking)).toEqual([
      'L0 | failing | passed',
      expect.stringContaining('L1 | could not be checked | passed | Step 1 could not be checked'),
      'L2 | not checked | passed',
    ]);
    expect(commonFailures(LIGHT, marking.rows).map(({ check }) => check)).toEqual(['The point is lit']);
    await marking.mark([newJudge()]);
    expect(lines(marking)[1]).toBe('L1 | failing | passed');
    expect(lines(marking)[2]).toBe('L2 | passed | passed');
  });

  test("a fault in the pack's script is not counted against a learner", async () => {
    const pack = packOf({
      ...LIGHT_PACK,
      'point/step.yaml':
        'title: A point\nchecks: [{ kind: script, title: Lit, file: check.js, messages: {} }]',
      'point/check.js': 'chek.screen();',
    });
    const marking = await marked([workFile('A', { point: RIGHT })], { pack });
    expect(lines(marking)[0]).toMatch(
      /^A \| could not be checked \| not started \| Step 1 .* point\/check\.js has a fault/,
    );
    expect(commonFailures(pack, marking.rows)).toEqual([]);
  });

  test('marking goes on from where it was cancelled', async () => {
    const cancelling = new AbortController();
    const marking = classOf([workFile('A', { point: RIGHT }), workFile('B', { point: SWAPPED })]);
    await marking.mark([newJudge(() => cancelling.abort())], { signal: cancelling.signal });
    expect(lines(marking)).toEqual(['A | passed | not started', 'B | not checked | not started']);
    const judge = newJudge();
    await marking.mark([judge]);
    expect(judge.judged).toEqual([SWAPPED]);
  });
});

describe('rows', () => {
  test('a file that is damaged, foreign, nameless or of another pack says so', async () => {
    const good = workFile('A', { point: RIGHT });
    const files = [
      good.slice(0, 99),
      'Dear teacher',
      workFile('B', { point: RIGHT }, { pack: 'other' }),
      good,
      workFile('', { point: RIGHT }),
    ];
    expect(lines(await marked(files))).toEqual([
      '5.aprinde | passed | not started | The file has no name in it.',
      'A | passed | not started',
      'B | This file has no work on this pack.',
      '1.aprinde | The file is damaged or incomplete. Ask for it again.',
      '2.aprinde | This is not an Aprinde work file.',
    ]);
  });

  test('a pack file is told apart from work, under either of its endings', async () => {
    const marking = classOf([]);
    marking.add(
      ['a.aprindepack', 'b.zip'].map((name) => ({ name, read: async () => writePackFile(LIGHT_PACK) })),
    );
    await marking.mark([newJudge()]);
    expect(lines(marking)).toEqual([
      expect.stringMatching(/^a\.aprindepack \| This is a pack file/),
      expect.stringMatching(/^b\.zip \| .*A pack file does not go here/),
    ]);
  });

  test('a file that goes away during the marking costs its row', async () => {
    const marking = classOf([workFile('B', { point: RIGHT })]);
    const copies = [new TextEncoder().encode(workFile('A', { point: RIGHT }))];
    marking.add([
      { name: 'gone', read: async () => copies.pop() ?? Promise.reject(refusal(overviewText.unreadable)) },
    ]);
    await marking.mark([newJudge()]);
    expect(lines(marking)).toEqual([`A | ${overviewText.unreadable.en}`, 'B | passed | not started']);
  });

  test('two learners with one name keep a row each', async () => {
    expect(
      lines(await marked([workFile('Ana', { point: RIGHT }), workFile('Ana', { point: SWAPPED })])),
    ).toEqual([
      'Ana (1) | passed | not started | Another learner has the same name. This is the file 1.aprinde.',
      'Ana (2) | failing | not started | Another learner has the same name. This is the file 2.aprinde.',
    ]);
  });

  test.each([
    [1, 'first'],
    [2, 'last'],
  ])('of one learner’s two files only the newer is judged: number %i, which came %s', async (number) => {
    const older = workFile('pop stefan', { point: SWAPPED }, { since: MORNING, exportedAt: MORNING + 9000 });
    const newer = workFile('Ștefan Pop', { point: RIGHT }, { since: MORNING });
    const judge = newJudge();
    expect(lines(await marked(number === 1 ? [newer, older] : [older, newer], { judges: [judge] }))).toEqual([
      `Ștefan Pop | passed | not started | Handed in 2 times. The newest file counts: ${number}.aprinde.`,
    ]);
    expect(judge.judged).toEqual([RIGHT]);
  });

  test('two names from one profile are both kept, and pointed out', async () => {
    const { rows } = await marked(
      ['A', 'B'].map((name) => workFile(name, { point: RIGHT }, { since: MORNING })),
    );
    expect(rows.map(({ sharesWith }) => sharesWith.label)).toEqual(['B', 'A']);
  });

  test('one shared millisecond between two names is chance', async () => {
    const file = (name, at) =>
      workFile(name, { point: RIGHT }, { since: MORNING, exportedAt: at, help: { point: { passedAt: at } } });
    const { rows } = await marked([file('A', MORNING + 1), file('B', MORNING + 2)]);
    expect(rows.map(({ sharesWith }) => sharesWith)).toEqual([undefined, undefined]);
  });

  test('more than 1,000 files are refused, and none of them is added', () => {
    const marking = classOf(['']);
    expect(() => marking.add(Array(1000).fill(marking.files[0]))).toThrow('at most 1000 files');
    expect(marking.files).toHaveLength(1);
  });
});

test('failures are grouped by step, check and known mistake, the largest group first', async () => {
  const points = ['Aprinde(9, 9);', SWAPPED, `${RIGHT} Mesaj('hi');`, 'Aprinde(1 + 2, 2);'];
  const { rows } = await marked(points.map((point, index) => workFile(`L${index}`, { point })));
  const groups = commonFailures(LIGHT, rows);
  expect(groups.map(({ check, rows }) => `${check}: ${rows.map(({ label }) => label)}`)).toEqual([
    'The point is lit: L1,L3',
    'The point is lit: L0',
    'There is no caption: L2',
  ]);
  expect(describeGroup('en', groups[0])).toBe('Known mistake: x comes first.');
});

test('in the CSV a formula stays text, and a refused file has no zeros', async () => {
  const { rows } = await marked([
    workFile('=1+1', { point: RIGHT }, { help: { point: { hintsShown: 1 } } }),
    '{',
  ]);
  const [head, learner, refused] = classCsv(LIGHT, rows, 'fr').split('\r\n');
  expect(head).toMatch(/^\uFEFFÉlève;.*;1\. A point;2\. A guess$/);
  expect(learner).toMatch(
    /^'=1\+1;1\.aprinde;2025-09-1\d \d\d:\d\d;;1;0;1;0;"réussi, 1 indice";non commencé$/,
  );
  expect(refused).toMatch(/^2\.aprinde;2\.aprinde;;[^;]+;;;;;;$/);
});

test.each([
  ['verdicts', new VerdictCache(2, 100)],
  ['characters', new VerdictCache(100, 2)],
])('the cache drops what was used longest ago, when it has too many %s', async (_, cache) => {
  let judged = '';
  for (const key of 'abacab') await cache.get(key, async () => (judged += key));
  expect(judged).toBe('abcb');
});

test('a name typed with separate accents is shown like any other', async () => {
  const marking = classOf([workFile('Ștefan'.normalize('NFD'), { point: RIGHT })]);
  await marking.mark([newJudge()]);
  expect(marking.rows.map(({ label }) => label)).toEqual(['Ștefan']);
});
