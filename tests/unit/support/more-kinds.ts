import { stringify } from 'yaml';

export const CHOICES = [
  { text: '3', explanation: 'The loop also runs when `x` is 4.' },
  { text: '4', right: true, explanation: 'Once each for 1, 2, 3 and 4.' },
  { text: { en: '<b>None</b>', fr: 'Aucun' }, explanation: 'The test holds at the start.' },
];
export const SAMPLE = 'A loop says once what is repeated.';
export const LINES = [
  'let y = 2;',
  'for (let x = 1; x <= 4; x++) {',
  'Aprinde(x, y, ROSU);',
  '}',
  "Mesaj('{{done}}');",
];

/** A pack with a question, lines to put in order and a free answer. */
export function moreKindsPack({ choices = CHOICES, lines = LINES } = {}) {
  const steps = {
    count: { kind: 'question', title: 'How many?', choices },
    row: {
      kind: 'order',
      title: 'A row',
      words: { done: { en: 'Done', fr: 'Fini' } },
      checks: [{ kind: 'same', title: 'Four points are lit', keys: [''] }],
      mistakes: [{ file: 'mistakes/late.js', message: 'Give `y` its value first.' }],
    },
    why: { kind: 'free', title: 'Why a loop?', sample: SAMPLE },
  };
  const ids = Object.keys(steps);
  return {
    'pack.yaml': stringify({ format: 2, id: 'loops', languages: ['en', 'fr'], title: 'Loops', steps: ids }),
    ...Object.fromEntries(
      ids.flatMap((id) => [
        [`${id}/step.yaml`, stringify(steps[id])],
        [`${id}/text.en.md`, 'Think of a loop from 1 to 4.'],
        [`${id}/text.fr.md`, 'Pense à une boucle de 1 à 4.'],
      ]),
    ),
    'row/solution.js': `// Four points.\n\n${lines.join('\n')}\n`,
    'row/mistakes/late.js': [...LINES.slice(1), LINES[0]].join('\n'),
  };
}
