import { stringify } from 'yaml';

export const MORNING = Date.UTC(2025, 8, 15, 8);

export const RIGHT = 'Aprinde(2, 3);';
export const SWAPPED = 'Aprinde(3, 2);';

/** A pack that takes next to no time: a point to light, and a prediction. */
export const LIGHT_PACK = {
  'pack.yaml': stringify({
    format: 1,
    id: 'light',
    languages: ['en', 'fr'],
    title: 'Light',
    steps: ['point', 'guess'],
    words: { here: { en: 'Write here', fr: 'Écris ici' } },
  }),
  'point/step.yaml': stringify({
    title: 'A point',
    hints: ['First x', 'Then y'],
    checks: [
      { kind: 'same', title: 'The point is lit', keys: [''] },
      { kind: 'play', title: 'There is no caption', caption: '' },
    ],
    mistakes: [{ file: 'mistakes/swapped.js', message: 'x comes first.' }],
  }),
  'point/text.en.md': 'Light it.',
  'point/text.fr.md': 'Allume-le.',
  'point/starter.js': '// {{here}}\n',
  'point/solution.js': RIGHT,
  'point/mistakes/swapped.js': SWAPPED,
  'guess/step.yaml': stringify({ kind: 'predict', title: 'A guess', ask: { value: 'x' } }),
  'guess/text.en.md': 'Guess.',
  'guess/text.fr.md': 'Devine.',
  'guess/program.js': 'let x = 6 * 7;',
};

let profiles = 0;

/**
 * The text of a work file that claims to have passed every step in it. An answer is a program or a whole content.
 * Files with the same `since` come from one browser profile.
 */
export function workFile(
  learnerName,
  answers,
  { pack = 'light', since = MORNING + 1000 * ++profiles, exportedAt = since + 3_600_000, help = {} } = {},
) {
  const steps = Object.keys(answers);
  return JSON.stringify({
    format: 'aprinde-work',
    version: 1,
    learnerName,
    exportedAt,
    works: steps.map((step, index) => ({
      id: `lesson/${pack}/${step}`,
      name: step,
      content: typeof answers[step] === 'string' ? { source: answers[step] } : answers[step],
      createdAt: since + index,
      updatedAt: exportedAt,
      revision: 1,
    })),
    progress: steps.map((step, index) => ({
      id: `${pack}/${step}`,
      visitedAt: exportedAt,
      passedAt: since + index + 500,
      hintsShown: 0,
      solutionSeen: false,
      ...help[step],
    })),
    versions: [],
  });
}
