import { stringify } from 'yaml';

export const DOUBLES = 'function Dublu(n) { return 2 * n; }';
/** Passes the visible check alone. */
export const GUESSES = 'function Dublu(n) { return 4; }';
export const WRONG = 'function Dublu(n) { return n; }';

/** What only a teacher may read. */
export const HIDDEN = ['Large numbers', '7193', '14386'];

const doubling = (title, n, more) => ({
  kind: 'function',
  title,
  name: 'Dublu',
  cases: [{ call: `Dublu(${n})`, returns: 2 * n }],
  ...more,
});

/** Worth 10: a function with a visible check of 2 points and a hidden one of 3, and a free answer of 5. */
export const GRADED_PACK = {
  'pack.yaml': stringify({
    format: 2,
    id: 'graded',
    languages: ['en'],
    title: 'Doubles',
    steps: ['double', 'why'],
  }),
  'double/step.yaml': stringify({
    title: 'Double it',
    checks: [
      doubling('Two gives four', 2, { points: 2 }),
      doubling(HIDDEN[0], 7193, { points: 3, hidden: true }),
    ],
  }),
  'double/text.en.md': 'Write `Dublu`.',
  'double/starter.js': '',
  'double/solution.js': DOUBLES,
  'why/step.yaml': stringify({ kind: 'free', title: 'Why functions', points: 5, sample: 'To say it once.' }),
  'why/text.en.md': 'Why do we write functions?',
};

export const saying = (answer) => ({ source: '', answer });
