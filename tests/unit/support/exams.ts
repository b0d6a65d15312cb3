import { stringify } from 'yaml';
import { examPackId } from '../../../src/features/classroom/api/exams.ts';

/** Each of these is in one secret part of `SUM_PACK`. */
export const SECRETS = [
  'secretHint',
  'secretSolution',
  'secretAlternative',
  'secretMistake',
  '70707',
  'secretWhy',
];
export const TASK = 'Write Sum, the task';

export const RIGHT_SUM = 'function Sum(a, b) { return b + a; }';
/** Passes the visible check alone. */
export const GUESSED_SUM = 'function Sum() { return 5; }';

/** A function with a visible check of 1 point and a hidden one of 3, and a question of 1. */
export const SUM_PACK = {
  'pack.yaml': stringify({ format: 2, id: 'sums', languages: ['en'], title: 'Sums', steps: ['sum', 'pick'] }),
  'sum/step.yaml': stringify({
    title: 'A sum',
    hints: ['secretHint'],
    checks: [
      {
        kind: 'function',
        title: 'Small',
        points: 1,
        name: 'Sum',
        cases: [{ call: 'Sum(2, 3)', returns: 5 }],
      },
      {
        kind: 'function',
        title: 'Large',
        points: 3,
        hidden: true,
        name: 'Sum',
        cases: [{ call: 'Sum(70707, 1)', returns: 70708 }],
      },
    ],
    mistakes: [{ file: 'mistakes/product.js', message: 'secretMistake' }],
  }),
  'sum/text.en.md': TASK,
  'sum/starter.js': '// Here\n',
  'sum/solution.js': 'function Sum(secretSolution, b) { return secretSolution + b; }',
  'sum/alternatives/other.js': 'const Sum = (secretAlternative, b) => secretAlternative + b;',
  'sum/mistakes/product.js': 'function Sum(a, b) { return a * b; }',
  'pick/step.yaml': stringify({
    kind: 'question',
    title: 'A question',
    choices: [
      { text: 'Four', right: true },
      { text: 'Five', explanation: 'secretWhy' },
    ],
  }),
  'pick/text.en.md': 'What is 2 + 2?',
};

/** What `testFilesOf` makes of it, written out so that tests of other things need no engine. */
export const SUM_FOR_LEARNERS = {
  'pack.yaml': SUM_PACK['pack.yaml'] + 'forTest: true\n',
  'sum/step.yaml': stringify({ title: 'A sum', points: 4 }),
  'sum/text.en.md': TASK,
  'sum/starter.js': '// Here\n',
  'pick/step.yaml': stringify({
    kind: 'question',
    title: 'A question',
    choices: [{ text: 'Four' }, { text: 'Five' }],
  }),
  'pick/text.en.md': 'What is 2 + 2?',
};

/** Makes a test. `call` makes a teacher's call about it, and `answer` is the id of the work on its first step. */
export async function seedExam(teacher, classroomId, more = {}) {
  const input = { classroomId, title: 'Sums', files: SUM_PACK, learnerFiles: SUM_FOR_LEARNERS, ...more };
  const { id } = await teacher.call('makeExam', input);
  const key = { classroomId, examId: id };
  const call = (name, fields = {}, as = teacher) => as.call(name, { ...key, ...fields });
  return { id, key, call, packId: examPackId(id), answer: `lesson/${examPackId(id)}/sum` };
}
