import { expect, test } from 'vitest';
import { startClassServer } from '../support/class-server.ts';
import { GUESSED_SUM, RIGHT_SUM, seedExam, SUM_FOR_LEARNERS, SUM_PACK } from '../support/exams.ts';
import { backUp, dump, marked, restore, school } from './support.ts';

/** Any table or column that is not named here must come back from a backup as it was. */
const LEFT_OUT = {
  starts: 'Cursors belong to one database',
  unwiped: 'It notes only that this one file has yet to be written anew',
  tokens: 'A backup signs nobody in',
  teachers: 'It holds no key, and belongs to whoever restores it',
  'classrooms.teacher_id': 'The same',
  'people.first_change': 'Changes are numbered anew',
  'people.last_change': 'The same',
  'records.change': 'The same',
  'exam_answers.mark': 'The answers are marked again',
  'learners.help': 'A call for help ends with its lesson',
};

async function sitExam(owner, classroom, learner) {
  const exam = await seedExam(owner, classroom.id);
  await exam.call('changeExam', { title: 'Sums', learnerIds: [learner.id] });
  await exam.call('openExam', { minutes: 50 });
  await learner.call('myExam', exam.key);
  await learner.save(exam.answer, GUESSED_SUM, { locale: 'ro' });
  await exam.call('closeExam');
  await learner.save(exam.answer, RIGHT_SUM, { locale: 'ro' });
  await exam.call('countLateWork', { learnerId: learner.id, counts: true });
  await exam.call('updateExam', { files: SUM_PACK, learnerFiles: SUM_FOR_LEARNERS });
}

function kept(server) {
  const tables = Object.entries(dump(server)).filter(([table]) => !LEFT_OUT[table]);
  const keptOf = (table, row) => Object.entries(row).filter(([column]) => !LEFT_OUT[`${table}.${column}`]);
  const text = (table, row) => JSON.stringify(keptOf(table, row)).replaceAll(server.owner.id, 'the teacher');
  return Object.fromEntries(
    tables.map(([table, rows]) => [table, rows.map((row) => text(table, row)).sort()]),
  );
}

test('every table and column of the schema comes back on a fresh server, or is left out for a reason', async () => {
  const { server, owner, classroom, ana } = await school();
  await sitExam(owner, classroom, ana);
  const rows = dump(server);
  const names = [];
  for (const table of Object.keys(rows)) {
    names.push(table);
    for (const { name, dflt_value: usual } of server.store.database.all(`PRAGMA table_info(${table})`)) {
      names.push(`${table}.${name}`);
      if (LEFT_OUT[table] || LEFT_OUT[`${table}.${name}`]) continue;
      const isFilled = (row) => row[name] !== null && ![`${row[name]}`, `'${row[name]}'`].includes(usual);
      expect(rows[table].some(isFilled), `school() must fill ${table}.${name}`).toBe(true);
    }
  }
  expect(names).toEqual(expect.arrayContaining(Object.keys(LEFT_OUT)));

  const fresh = await startClassServer();
  await restore(fresh.owner, await backUp(owner));
  await marked(fresh, ana);
  expect(kept(fresh)).toEqual(kept(server));
});
