import { expect, test } from 'vitest';
import { padLayout } from '../../../src/features/play/pad-layout.ts';

/** Each end as its directions, then its actions in brackets. */
function written(keys: string) {
  const { left, right } = padLayout(keys.split(' ').filter(Boolean));
  const end = ({ directions, actions }) => [
    ...directions.map(({ key }) => key),
    ...actions.map((key) => `(${key})`),
  ];
  return [...end(left), '|', ...end(right)].join(' ');
}

test.each([
  ['sus jos stanga dreapta spatiu', 'sus stanga jos dreapta | (spatiu)'],
  ['a d spatiu p', 'a d | (spatiu) (p)'],
  ['stanga dreapta', 'stanga | dreapta'],
  ['w s sus jos', 'w s | sus jos'],
  ['w s sus jos spatiu enter f m', 'w s (spatiu) (f) | sus jos (enter) (m)'],
  ['stanga dreapta a', 'stanga dreapta | (a)'],
  ['a b c d', '| (a) (b) (c) (d)'],
  ['spatiu', '| (spatiu)'],
  ['', 'sus stanga jos dreapta | (spatiu)'],
])('the keys "%s" lie as "%s"', (keys, layout) => {
  expect(written(keys)).toBe(layout);
});
