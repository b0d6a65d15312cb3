import { expect, test } from 'vitest';
import { say } from '../../../src/platform/i18n/message.ts';
import { readPack } from '../../../src/steps/read-pack.ts';
import { SUM_PACK } from '../support/exams.ts';

test.each([
  ['points: 3', 'points: "2.5"', 'In quotes this is a text. Write the number without them: `2.5`.'],
  ['points: 3', 'points: 2,5', 'Write the number with a decimal point, and without quotes: `2.5`.'],
  ['points: 3', 'points: many', 'This must be a number.'],
  ['hidden: true', 'hidden: yes', 'This must be `true` or `false`.'],
  ['format: 2', 'format: 2\nversion: 1.5', 'This must be a whole number.'],
])('%j written as %j is refused with its cause', (right, wrong, cause) => {
  const files = Object.entries(SUM_PACK).map(([path, text]) => [path, text.replace(right, wrong)]);
  const { issues } = readPack(Object.fromEntries(files));
  expect(issues.map(({ what }) => say('en', what))).toEqual([expect.stringContaining(cause)]);
});
