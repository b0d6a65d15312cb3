import { unzipSync } from 'fflate';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { parseWorkFile } from '../../../src/platform/transfer/work-file.ts';
import { aprinde, write } from '../support/cli.ts';
import { seedClassroom, startClassServer, workOf } from '../support/class-server.ts';
import { ANSWER, fileFrom, school, SOLUTION } from './support.ts';

async function exported(teacher, { id }, locale = 'en') {
  return unzipSync(await fileFrom(teacher, 'exportClassroom', { classroomId: id, locale }));
}

function marksIn(files) {
  const [, bytes] = Object.entries(files).find(([path]) => /First steps.*\.csv$/i.test(path));
  return Papa.parse(Buffer.from(bytes).toString().trim(), { header: true }).data;
}

test('an export has each learner’s work file, the shelf and the marks, and no secret', async () => {
  const { owner, classroom, ana, bob } = await school();
  await bob.sync({ works: [{ work: workOf('program/gone', 'deleted', { removedAt: 5 }) }] });
  const files = await exported(owner, classroom);
  expect(Object.keys(files).filter((path) => !path.endsWith('.csv'))).toEqual([
    'Ana Țurcanu.aprinde',
    'Bob.aprinde',
    'Removed learners/Cora.aprinde',
    'Shelf/Approved/Bob & Ana Țurcanu - Șarpe.js',
    'Shelf/Approved/Bob & Ana Țurcanu - Șarpe.map',
    'Shelf/Declined/Bob & Ana Țurcanu - Șarpe.js',
  ]);
  expect(String(Buffer.from(files['Shelf/Declined/Bob & Ana Țurcanu - Șarpe.js']))).toBe('Aprinde(1, 1);');
  const { works, versions, progress } = await ana.records();
  expect(await parseWorkFile(files['Ana Țurcanu.aprinde'])).toMatchObject({
    learnerName: ana.name,
    works,
    versions,
    progress,
  });
  expect((await parseWorkFile(files['Bob.aprinde'])).works).toMatchObject([{ id: 'program/game' }]);
  expect(marksIn(files)).toMatchObject([
    { Learner: ana.name, File: 'Ana Țurcanu.aprinde', Passed: '1', Hints: '2' },
    { Learner: 'Bob', Passed: '' },
  ]);
  const everything = Buffer.concat(Object.values(files)).toString();
  for (const secret of [ana.secret, bob.secret, classroom.code, ana.token])
    expect(everything).not.toMatch(new RegExp(`\\b${secret}\\b`));

  const marking = await aprinde(
    'class',
    'primii-pasi',
    write('ana.aprinde', files['Ana Țurcanu.aprinde']),
    '--json',
  );
  expect(marking.json().learners[0].steps[0]).toMatchObject({ state: 'passed' });
});

test('the marks are those of the exported answers, even of one that was typed a moment ago', async () => {
  const { owner } = await startClassServer({ quietMs: 60_000 });
  const classroom = await seedClassroom(owner, { names: ['Ana'] });
  const [ana] = classroom.learners;
  await ana.save(ANSWER, 'Aprinde(9, 9);');
  expect(marksIn(await exported(owner, classroom))).toMatchObject([{ Passed: '0', Failing: '1' }]);
  await ana.save(ANSWER, SOLUTION);
  expect(marksIn(await exported(owner, classroom))).toMatchObject([{ Passed: '1', Failing: '0' }]);
});

test('names become safe and distinct files, and stay text in the spreadsheet', async () => {
  const { owner } = await startClassServer();
  const names = ['../../etc', 'CON', 'A/B', 'a:b', 'A B (2)', '???', '***', '=1+1'];
  const files = await exported(owner, await seedClassroom(owner, { names, pack: 'primii-pasi' }));
  const stems = ['etc', 'CON_', 'A B', 'a b (2)', 'A B (2) (2)', 'aprinde', 'aprinde (2)', '=1+1'];
  expect(Object.keys(files).slice(0, -1)).toEqual(stems.map((stem) => `${stem}.aprinde`));
  expect(marksIn(files).at(-1)).toMatchObject({ Learner: "'=1+1", File: "'=1+1.aprinde" });
});
