import { stringify } from 'yaml';
import { grade, testExamples } from '../../../src/steps/grading.ts';
import { sandbox } from '../support/run.ts';

const JOBS = { grade, examples: testExamples };

/** The real jobs, in this thread. */
export const jobs = { run: (name, input) => JOBS[name](sandbox, input) };

export function inFormat2(files) {
  return { ...files, 'pack.yaml': files['pack.yaml'].replace('format: 1', 'format: 2') };
}

export const SUM = `let n = 12;
let SECRET_total = 0;
for (const digit of String(n)) SECRET_total += Number(digit);
Scrie(SECRET_total);
`;

/** Whatever a learner must not have is marked with SECRET, or is one of these. */
export const SECRETS = ['SECRET', '987654', '864209', 'NEGRU'];

/** A test worth 10 points: 6 for a sum, 3 for a function and 1 for a prediction. */
export const TEST_PACK = {
  'pack.yaml': `# SECRET comment\n${stringify({
    format: 2,
    id: 'digits',
    languages: ['en'],
    title: 'Digits',
    steps: ['sum', 'double', 'guess'],
    game: 'sum',
    words: { here: 'Write here', why: 'SECRET word' },
  })}`,
  'translations.yaml': 'format: 1\nagreed: { SECRET: [] }\n',
  'notes.md': 'SECRET notes',
  'sum/step.yaml': `${stringify({
    title: 'The sum of the digits',
    hints: ['SECRET hint'],
    words: { how: 'SECRET word of the step' },
    checks: [
      { kind: 'same', title: 'It works for 12', compare: ['console'], points: 1 },
      {
        kind: 'play',
        title: 'SECRET title',
        message: 'SECRET message',
        with: { n: 987654 },
        console: ['39'],
        hidden: true,
        points: 3,
      },
      { kind: 'same', title: 'It works for 505', with: { n: 505 }, compare: ['console'], points: 2 },
    ],
    mistakes: [{ file: 'mistakes/last.js.diff', message: 'SECRET mistake' }],
  })}# SECRET comment\n`,
  'sum/text.en.md': 'Write the sum of the digits of `n`.',
  'sum/text.fr.md': 'SECRET draft',
  'sum/starter.js': 'let n = 12;\n// {{here}}\n',
  'sum/solution.js': `// {{why}} {{how}}\n${SUM}`,
  'sum/solution-old.js': '// SECRET leftover',
  'sum/alternatives/reduce.js': 'let n = 12; // SECRET\nScrie([...String(n)].reduce((a, b) => a + +b, 0));',
  'sum/mistakes/last.js.diff': '- Scrie(SECRET_total);\n+ Scrie(SECRET_total % 2);\n',
  'double/step.yaml': stringify({
    title: 'Twice',
    teaches: ['Twice'],
    support: ['tools.js'],
    checks: [
      { kind: 'function', title: 'Small numbers', name: 'Twice', cases: [{ call: 'Twice(4)' }], points: 0.5 },
      {
        kind: 'script',
        title: 'Any number',
        file: 'check.js',
        messages: { wrong: 'SECRET script message' },
        points: 0.5,
      },
      { kind: 'same', title: 'SECRET games', generator: 'games.js', hidden: true },
      {
        kind: 'function',
        title: 'Big',
        name: 'Twice',
        cases: [{ call: 'Twice(864209)' }],
        hidden: true,
        points: 2,
      },
    ],
  }),
  'double/text.en.md': 'Write `Twice(x)`.',
  'double/starter.js': 'function Twice(x) {}\n',
  'double/solution.js': 'function Twice(x) {\n  return x * 2; // SECRET\n}\nAprinde(1, 1, NEGRU);\n',
  'double/check.js': "if (Twice(7) !== 14) check.fail('wrong'); // SECRET",
  'double/games.js': "Scrie('a'); // SECRET",
  'tools.js': 'const TOOL = 1;\n',
  'guess/step.yaml': stringify({
    kind: 'predict',
    title: 'A guess',
    ask: { value: 'x' },
    mistakes: [{ answer: '13', message: 'SECRET: it is 42' }],
  }),
  'guess/text.en.md': 'Guess.',
  'guess/program.js': 'let x = 6 * 7;',
};
