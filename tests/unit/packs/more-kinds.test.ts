import { describe, expect, test } from 'vitest';
import { answersIn } from '../../../src/features/classroom/marking/answers.ts';
import { groupFailures } from '../../../src/features/classroom/marking/common-failures.ts';
import { markAnswer } from '../../../src/features/classroom/marking/mark-answer.ts';
import { PackProgress } from '../../../src/features/pack-library/pack-progress.ts';
import { faultOf } from '../../../src/features/studio/model/faults.ts';
import { addStep } from '../../../src/features/studio/model/steps.ts';
import { proofRequest } from '../../../src/packs/examples.ts';
import { withLineOfField } from '../../../src/packs/field-issue.ts';
import { plainCoverOf } from '../../../src/packs/pack.ts';
import { textFaults } from '../../../src/packs/prove-texts.ts';
import { say } from '../../../src/platform/i18n/message.ts';
import { exerciseOf } from '../../../src/steps/exercise.ts';
import { giveawaysIn, testFilesOf } from '../../../src/steps/for-test.ts';
import { grade, proveStep, testExamples } from '../../../src/steps/grading.ts';
import { kindOf } from '../../../src/steps/kinds.ts';
import { linesOf, piecesOf, programOf } from '../../../src/steps/order/lines.ts';
import { readPack } from '../../../src/steps/read-pack.ts';
import { LIGHT_PACK, workFile } from '../classroom/classroom.ts';
import { CHOICES, LINES, moreKindsPack, SAMPLE } from '../support/more-kinds.ts';
import { issueLines, judge, onePack, packOf } from '../support/packs.ts';
import { sandbox } from '../support/run.ts';

function exerciseIn(files, id, locale = 'en') {
  const pack = packOf(files);
  const step = pack.steps.find((each) => each.id === id);
  return exerciseOf(pack, step, locale);
}

async function faultsOf(files, id = 'one') {
  const tried = await proveStep(sandbox, proofRequest(packOf(files), id));
  return [...textFaults(files), ...tried.map((issue) => withLineOfField(files, issue))];
}

async function expectFaults(files, expected) {
  expect(issueLines(await faultsOf(files))).toEqual(expected.map((words) => expect.stringContaining(words)));
}

function newPack(step, files) {
  const pack = onePack(step, files);
  return { ...pack, 'pack.yaml': pack['pack.yaml'].replace('format: 1', 'format: 2') };
}

const forTest = (files) => testFilesOf(files, { run: (_job, input) => testExamples(sandbox, input) });
const written = (answer) => ({ source: '', answer });
const inOrder = (places, word = 'Done') =>
  places.map((place) => LINES[place].replace('{{done}}', word)).join('\n');

test.each(['count', 'row', 'why'])('the step %s is sound', async (id) => {
  expect(issueLines(await faultsOf(moreKindsPack(), id))).toEqual([]);
});

test.each(['question', 'order', 'free'])('a step of the kind %s needs the second format', (kind) => {
  expect(issueLines(readPack(onePack({ kind })).issues)).toContainEqual(
    expect.stringMatching(/kind: .*format: 2/),
  );
  const files = addStep(LIGHT_PACK, 'new', kindOf({ kind }));
  expect(files['pack.yaml']).toContain('format: 2');
  expect(Object.keys(files).filter((path) => /^new\/.*js$/.test(path))).toEqual(
    kind === 'order' ? ['new/solution.js'] : [],
  );
});

describe('a question', () => {
  const answer = (text, choices) => judge(exerciseIn(moreKindsPack({ choices }), 'count'), written(text));

  test.each(['B', 'b)', 'B. 4', ' 4\n'])('is passed by %j', async (text) => {
    expect((await answer(text)).passed).toBe(true);
  });

  test.each([
    ['A', 'Choice A is not the right one. The loop also runs when `x` is 4.'],
    ['Aucun', 'Choice C is not the right one. The test holds at the start.'],
    ['', 'First pick a choice, from A to C.'],
    ['D', 'First pick a choice, from A to C.'],
    ['2', 'First pick a choice, from A to C.'],
    ['A B', 'First pick a choice, from A to C.'],
  ])('tells %j why not', async (text, message) => {
    expect(await answer(text)).toMatchObject({ passed: false, message });
  });

  test('keeps an answer with its choice, when that is moved or reworded', async () => {
    const [three, four, none] = CHOICES;
    expect((await answer('B. 4', [four, three, none])).passed).toBe(true);
    expect((await answer('A. 3', [four, three, none])).passed).toBe(false);
    expect((await answer('B. 4', [three, { ...four, text: 'Four' }, none])).passed).toBe(true);
  });

  test('with no right choice fails nobody', async () => {
    expect((await answer('A', [CHOICES[0], CHOICES[2]])).code).toBe('pack-fault');
  });

  const right = { text: 'Yes', right: true };
  const wrong = { text: 'No', explanation: 'Because.' };
  test.each([
    [[right], ['at least two choices']],
    [[wrong, { ...wrong, text: 'Maybe' }], ['No choice is marked']],
    [[right, { ...right, text: 'Sure' }], ['Several choices']],
    [[right, { text: 'No' }], ['choices[2]: Choice B is wrong, but has no explanation']],
    [[right, { ...wrong, explanation: ' ' }], ['The explanation is blank']],
    [[right, { ...wrong, text: '' }], ['The choice has no words']],
    [[right, { ...wrong, text: 'Yes ' }], ['Choices A and B have the same words']],
  ])('with the choices %j is faulty', (choices, expected) =>
    expectFaults(newPack({ kind: 'question', choices }), expected),
  );

  test('has its faults shown at their choice in the studio', async () => {
    const files = newPack({ kind: 'question', choices: [right, { text: 'No' }] });
    const { tab, part } = faultOf(files, (await faultsOf(files))[0]);
    expect([tab, say('en', part)]).toEqual(['solution', 'Choice B']);
  });
});

describe('lines to put in order', () => {
  const row = exerciseIn(moreKindsPack(), 'row');

  test('pass in any order that works, and in any of the pack’s languages', async () => {
    for (const source of [inOrder([0, 1, 2, 3, 4]), inOrder([4, 0, 1, 2, 3], 'Fini')])
      expect((await judge(row, source)).passed).toBe(true);
  });

  test.each([
    ['nothing', '', { code: 'lines-left', message: expect.stringContaining('5 lines') }],
    ['a line left out', inOrder([0, 1, 2, 3]), { code: 'lines-left' }],
    ['a line twice', inOrder([0, 1, 2, 2, 3, 4]), { code: 'line-not-offered' }],
    ['a line of its own', `${inOrder([0, 1, 2, 3, 4])}\n//\u2028Scrie(1);`, { code: 'line-not-offered' }],
    ['a known mistake', inOrder([4, 1, 2, 3, 0]), { mistake: 0 }],
    ['a bracket out of place', inOrder([3, 0, 1, 2, 4]), { code: expect.stringMatching(/^stopped/) }],
  ])('fail with %s', async (_name, source, failure) => {
    expect(await judge(row, source)).toMatchObject({ passed: false, ...failure });
  });

  test('are never offered in the order of the solution', () => {
    const [a, b, c] = ['Scrie(1);', 'Scrie(2);', 'Scrie(3);'];
    const orders = [a, b, c].flatMap((first, index, all) => {
      const others = all.toSpliced(index, 1);
      return [others, others.toReversed()].map((rest) => [first, ...rest]);
    });
    for (const lines of orders) {
      const offered = piecesOf({ ...row, solution: { source: lines.join('\n') }, translations: [] }).flat();
      expect(offered).not.toEqual(lines);
      expect(offered.toSorted()).toEqual([a, b, c]);
    }
  });

  test('are indented by their brackets, and not by those in texts or comments', () => {
    const source = "if (a) { // why\n  Scrie('{');\n} else {\n  Scrie(2); // {\n}\n}\n";
    expect(programOf(linesOf(source))).toBe(source);
  });

  const logs = { kind: 'order', checks: [{ kind: 'same', keys: [''], compare: ['console'] }] };
  test.each([
    ['Scrie(1);\n// Two.\nScrie(2);', ['has 2 lines to place']],
    ['Scrie(1);\n'.repeat(31), ['has 31 lines to place']],
    ['Aprinde(1, 1);\nAprinde(2, 2);\nScrie(1);', ['passed with every order']],
    ['Scrie(1);\nScrie(`a\n//b\nc`);', ['no longer passes']],
    ['Scrie(1);\nScrie(2);\nScrie(3);', []],
  ])('are proved: %j', (solution, expected) =>
    expectFaults(newPack(logs, { 'solution.js': solution }), expected),
  );

  test('keep their indentation in pseudo-code, also in a test', async () => {
    const lines = ['x = 1', 'if x == 1:', '    Scrie(x)'];
    const files = newPack(logs, { 'solution.pseudo': `# One.\n${lines.join('\n')}` });
    await expectFaults(files, []);
    const given = exerciseIn(await forTest(files), 'one');
    expect(new Set(piecesOf(given).flat())).toEqual(new Set(lines));
    expect((await judge(given, lines.join('\n'))).code).toBe('not-marked');
  });
});

test('in a class, a free answer waits for the teacher, and is among nobody’s failures', async () => {
  const pack = packOf(moreKindsPack());
  const marksOf = (why) => {
    const file = JSON.parse(workFile('Ana', { count: written('A'), why }, { pack: pack.id }));
    const mark = (answer) =>
      markAnswer(answer, ({ content }) =>
        grade(sandbox, { exercise: exerciseOf(pack, answer.step, 'en'), answer: content }),
      );
    return Promise.all(answersIn(file, pack, 'en').steps.map(mark));
  };
  // The file claims that every step in it has passed.
  const rows = [await marksOf(written(SAMPLE)), await marksOf(written(' \n'))];
  expect(rows.map((marks) => marks[2].state)).toEqual(['by-teacher', 'not-started']);
  const groups = groupFailures(pack, rows, (marks, _step, index) => marks[index].verdict);
  expect(groups.map(({ step }) => step.id)).toEqual(['count']);
});

test('a free answer keeps nobody from finishing its pack', () => {
  const cover = { ...plainCoverOf(packOf(moreKindsPack())), stepIds: ['count', 'why', 'last'] };
  const after = (...steps) =>
    new PackProgress(
      cover,
      steps.map((id, at) => ({
        id: `${cover.id}/${id}`,
        visitedAt: at + 1,
        passedAt: id === 'why' ? undefined : 1,
      })),
    );
  expect(after('count').resumeAt).toBe('why');
  expect(after('count', 'why').resumeAt).toBe('why');
  expect(after('why', 'count').resumeAt).toBe('last');
  expect(after('count', 'last').resumeAt).toBe('why');
  for (const done of [after('count', 'why', 'last'), after('count', 'last', 'why')])
    expect([done.resumeAt, done.passed, done.passable]).toEqual([undefined, 2, 2]);
});

describe('the file for a test', () => {
  test('holds no explanation, sample or mistake', async () => {
    const whole = moreKindsPack();
    const given = await forTest(whole);
    const all = Object.values(given).join('\n');
    for (const secret of [...CHOICES.map(({ explanation }) => explanation), SAMPLE, 'its value first'])
      expect(all).not.toContain(secret);
    expect(giveawaysIn(whole, given)).toEqual([]);
  });

  test('is the same whichever choice and whichever order is right', async () => {
    const choices = CHOICES.map((choice, index) => ({ ...choice, right: index === 0 }));
    const lines = [LINES[4], ...LINES.slice(0, 4)];
    expect(await forTest(moreKindsPack({ choices, lines }))).toEqual(await forTest(moreKindsPack()));
  });

  test('offers the lines in the learner’s language, and what is built of them passes the whole pack', async () => {
    const given = await forTest(moreKindsPack());
    const row = exerciseIn(given, 'row', 'fr');
    const source = inOrder([0, 1, 2, 3, 4], 'Fini');
    const offered = piecesOf(row, 'fr').map(([line]) => line);
    expect(offered.toSorted()).toEqual(source.split('\n').toSorted());
    expect((await judge(row, source)).code).toBe('not-marked');
    expect((await judge(exerciseIn(moreKindsPack(), 'row'), source)).passed).toBe(true);
  });

  test('says the same of the right choice as of a wrong one', async () => {
    const count = exerciseIn(await forTest(moreKindsPack()), 'count');
    expect(await judge(count, written('B'))).toEqual(await judge(count, written('A')));
  });
});
