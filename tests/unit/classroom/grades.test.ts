import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { gradebookCsv, gradeTableCsv } from '../../../src/features/classroom/grades/model/csv.ts';
import { likenessOf } from '../../../src/features/classroom/grades/model/like-answers.ts';
import { MarkDraft } from '../../../src/features/classroom/grades/model/mark-draft.ts';
import { gradeSheets } from '../../../src/features/classroom/grades/model/sheet.ts';
import { shownAnswer, shownSolution } from '../../../src/features/classroom/grades/model/shown-answer.ts';
import { stepAnswers } from '../../../src/features/classroom/grades/model/step-answers.ts';
import { gradeTable } from '../../../src/features/classroom/grades/model/table.ts';
import { ClassMarking } from '../../../src/features/classroom/marking/class-marking.ts';
import { gradedFiles } from '../../../src/features/classroom/marking/graded-files.ts';
import { say } from '../../../src/platform/i18n/message.ts';
import { grade } from '../../../src/steps/grading.ts';
import { packOf } from '../support/packs.ts';
import { sandbox } from '../support/run.ts';
import { LIGHT_PACK, MORNING, workFile } from './classroom.ts';
import { DOUBLES, GRADED_PACK, GUESSES, HIDDEN, saying, WRONG } from './graded-pack.ts';

const PACK = packOf(GRADED_PACK);
const handIn = (name, answers, more = {}) => workFile(name, answers, { pack: PACK.id, ...more });

/** `marks` are by the learner's name. */
async function graded(texts, { marks = {}, scale = 10, isMarked = true } = {}) {
  const marking = new ClassMarking(PACK, 'en');
  marking.add(texts.map((text, index) => ({ name: `${index}`, read: async () => Buffer.from(text) })));
  await marking.mark(isMarked ? [{ run: (_job, input) => grade(sandbox, input) }] : []);
  const files = await gradedFiles(PACK, marking.rows, 'en');
  const marksOf = (id) => marks[files.learners.find((learner) => learner.id === id).name] ?? {};
  return { ...files, scale, marksOf };
}

const results = (table) => table.rows.map(({ name, points, grade }) => [name, points, grade]);

describe('grades from files', () => {
  const files = [
    handIn('Ana', { double: DOUBLES }),
    handIn('Bob', { double: GUESSES }),
    handIn('Cora', { double: WRONG }),
  ];

  test.each([
    [10, [5.5, 2.8, 1]],
    [20, [10, 4, 0]],
    [100, [50, 20, 0]],
  ])('give partial credit, out of %i', async (scale, grades) => {
    const { rows, worth } = gradeTable(await graded(files, { scale }));
    expect([worth, rows.map(({ points }) => points), rows.map(({ grade }) => grade)]).toEqual([
      10,
      [5, 2, 0],
      grades,
    ]);
  });

  test('are not given for no work, a damaged file, an unchecked answer or one that waits for the teacher', async () => {
    const texts = [
      handIn('Ana', { double: DOUBLES, why: saying('Less typing') }),
      handIn('Bob', {}),
      'damaged',
    ];
    expect(results(gradeTable(await graded(texts)))).toEqual([
      ['Ana', undefined, undefined],
      ['Bob', undefined, undefined],
    ]);
    expect(gradeTable(await graded(files, { isMarked: false })).rows[0].grade).toBeUndefined();
    const marks = { Ana: { 'graded/why': { points: 2.5 } }, Bob: { 'graded/why': { points: 0 } } };
    expect(results(gradeTable(await graded(texts, { marks })))).toEqual([
      ['Ana', 7.5, 7.75],
      ['Bob', 0, 1],
    ]);
  });

  test('keep the teacher’s mark when the learner hands in again, and say that the answer has changed', async () => {
    const first = handIn('Ana', { double: WRONG }, { since: MORNING });
    const second = handIn('Ana', { double: DOUBLES }, { since: MORNING, exportedAt: MORNING + 9_000_000 });
    const [before] = gradeTable(await graded([first])).rows;
    const marks = { Ana: { 'graded/double': { points: 1, version: before.cells[0].version } } };
    expect(gradeTable(await graded([first], { marks })).rows[0].cells[0].isMarkOutdated).toBe(false);
    const [after, ...others] = gradeTable(await graded([first, second], { marks })).rows;
    expect(others).toEqual([]);
    expect(after).toMatchObject({
      id: before.id,
      points: 1,
      cells: [{ earned: 5, isMarkOutdated: true }, {}],
    });
  });

  test('tell two learners of one name apart, in whatever order their files come', async () => {
    const twins = [handIn('Ana', { double: DOUBLES }), handIn('Ana', { double: WRONG })];
    const byId = async (texts) =>
      Object.fromEntries(gradeTable(await graded(texts)).rows.map(({ id, points }) => [id, points]));
    expect(Object.values(await byId(twins)).sort()).toEqual([0, 5]);
    expect(await byId(twins.toReversed())).toEqual(await byId(twins));
  });

  test('show on a sheet that a hidden check failed, and nothing of it', async () => {
    const [ana, bob] = gradeSheets(await graded(files));
    expect([ana, bob].map(({ sheet }) => sheet.steps[0].failsHidden)).toEqual([false, true]);
    expect(bob.sheet.steps[0]).toMatchObject({
      points: 2,
      answer: { text: GUESSES },
      checks: [{ title: 'Two gives four', passed: true }],
    });
    for (const secret of [...HIDDEN, DOUBLES, 'say it once'])
      expect(JSON.stringify(bob)).not.toContain(secret);
  });

  test('are exported with names and comments as text, and numbers as the language writes them', async () => {
    const names = ['=1+1', '@Ana', 'Pop; Ion'];
    const texts = [...names.map((name) => handIn(name, { double: GUESSES })), handIn('Zoe', {})];
    const marks = {
      '=1+1': { '': { comment: '-2 for speed' }, 'graded/why': { points: 0.5, comment: 'Short' } },
    };
    const lines = Papa.parse(gradeTableCsv(gradeTable(await graded(texts, { marks })), 'ro').trim(), {
      delimiter: ';',
    }).data;
    expect(lines[0].slice(0, 5)).toEqual([
      'Elev',
      'Nota (/10)',
      'Puncte (/10)',
      '1. Double it (/5)',
      '2. Why functions (/5)',
    ]);
    expect(lines.slice(1)).toEqual(
      expect.arrayContaining([
        ["'=1+1", '3,25', '2,5', '2', '0,5', '', "'-2 for speed\n(2) Short"],
        ["'@Ana", '2,8', '2', '2', '0', '', ''],
        ['Pop; Ion', '2,8', '2', '2', '0', '', ''],
        ['Zoe', '', '', '', '', 'nimic predat', ''],
      ]),
    );
  });
});

test('a gradebook’s average passes over what has no grade', () => {
  const columns = [9.55, undefined, 7].map((grade, index) => ({
    title: `=T${index}`,
    results: { a: { grade } },
  }));
  const learners = [
    { id: 'a', name: '+Ana' },
    { id: 'b', name: 'Bob' },
  ];
  expect(gradebookCsv({ scale: 10, learners, columns }, 'en').trim().split('\r\n')).toEqual([
    "Learner,'=T0 (/10),'=T1 (/10),'=T2 (/10),Average (/10)",
    "'+Ana,9.55,,7,8.28",
    'Bob,,,,',
  ]);
});

describe('marking by hand', () => {
  const namesIn = ({ groups }) => groups.map((group) => group.map(({ name }) => name).join());

  test('puts like answers together, what needs a teacher first, and parts those that were marked differently', async () => {
    const texts = [
      handIn('Ana', { double: DOUBLES, why: saying('Less  typing') }),
      handIn('Bob', { double: GUESSES, why: saying('For fun') }),
      handIn('Cora', { double: 'function Dublu( n ){return 4;}\r\n\r\n', why: saying('less typing\n') }),
      handIn('Dan', { double: WRONG }),
      handIn('Eva', { double: 'function Dublu() { return 2 + 2; }' }),
    ];
    const all = await graded(texts);
    expect(namesIn(stepAnswers(all, 1, 'en'))).toEqual(['Bob,Cora', 'Eva', 'Dan', 'Ana']);
    expect(namesIn(stepAnswers(all, 2, 'en'))).toEqual(['Ana,Cora', 'Bob', 'Dan,Eva']);
    expect(stepAnswers(all, 2, 'en').solution.text).toBe('To say it once.');
    expect(() => stepAnswers(all, 3, 'en')).toThrow();
    const marks = { Cora: { 'graded/why': { comment: 'Copied?' } } };
    expect(namesIn(stepAnswers(await graded(texts, { marks }), 2, 'en'))).toContain('Cora');
  });

  test('keeps those who were away apart from those who skipped the step', async () => {
    const all = await graded([handIn('Ana', {}), handIn('Bob', { double: WRONG }), handIn('Cora', {})]);
    expect(namesIn(stepAnswers(all, 2, 'en'))).toEqual(['Bob', 'Ana,Cora']);
  });

  test.each([
    ['Scrie(1);\nScrie(2);', '  Scrie( 1 )\n\nScrie(2)', true],
    ['Scrie("a b");', 'Scrie("ab");', false],
    ['Scrie("a  b");', 'Scrie("a b");', false],
    ['x = a + +b', 'x = a ++b', false],
    ['Scrie(1); // one', 'Scrie(1);', false],
    ['// no\nScrie(1)', '// no Scrie(1)', false],
    ['let a', 'leta', false],
  ])('takes %j and %j for alike: %s', (first, second, isAlike) => {
    const [one, other] = [first, second].map((text) => likenessOf({ form: 'code', text }, 'javascript'));
    expect(one === other).toBe(isAlike);
  });

  test('shows a prediction beside its program, and says where an answer is cut', () => {
    const pack = packOf(LIGHT_PACK);
    const [point, guess] = pack.steps.map((step) => ({ pack, step }));
    expect(shownAnswer(guess, saying('42'), 9)).toEqual({ form: 'text', text: '42' });
    expect(shownSolution(guess, 'en')).toEqual({ form: 'code', text: 'let x = 6 * 7;' });
    expect(shownAnswer(point, { source: 'abcdef' }, 3)).toEqual({ form: 'code', text: 'abc', isCut: true });
  });
});

describe('a mark that is being typed', () => {
  function typing(keep = async () => {}) {
    const kept = [];
    const draft = new MarkDraft(2.5, (mark) => (kept.push(mark), keep()));
    return { draft, kept };
  }

  test('takes a decimal comma, is saved once, and is removed by a blank', async () => {
    const { draft, kept } = typing();
    draft.edit({ points: ' 1,5 ', comment: ' Good ' });
    expect([draft.save(), draft.save(true), draft.status]).toEqual([true, true, 'saving']);
    await draft.settled;
    expect([draft.status, draft.isUnsaved]).toEqual(['saved', false]);
    draft.edit({ points: '', comment: '' });
    draft.save();
    expect(kept).toEqual([{ points: 1.5, comment: 'Good' }, {}]);
  });

  test.each(['3', '-1', 'x', '1e0', '1/2', '0x1'])(
    'refuses %s points, and says what is allowed',
    (points) => {
      const { draft, kept } = typing();
      draft.edit({ points });
      expect([draft.save(), kept, draft.isUnsaved]).toEqual([false, [], true]);
      expect(say('fr', draft.error.phrase)).toContain('de 0 à 2,5');
    },
  );

  test('is not called saved when the save fails, or was about an earlier text', async () => {
    let isAway = true;
    const { draft, kept } = typing(async () => {
      if (isAway) throw new Error('Away');
    });
    draft.edit({ points: '1' });
    draft.save();
    await draft.settled;
    expect([draft.status, draft.isUnsaved]).toEqual(['failed', true]);
    isAway = false;
    draft.save();
    draft.edit({ points: '2' });
    await draft.settled;
    expect([kept.length, draft.status, draft.isUnsaved]).toEqual([2, undefined, true]);
  });
});
