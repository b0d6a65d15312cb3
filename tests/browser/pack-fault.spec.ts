import { stringify } from 'yaml';
import { encodePackLink } from '../../src/packs/pack-file.ts';
import { expect, test } from './support/lesson.ts';

const RIGHT = 'function twice(n) { return 2 * n; }';
const check = { kind: 'script', title: 'It doubles', file: 'check.js', messages: { no: 'Not the double.' } };
const PACK = {
  'pack.yaml': stringify({ format: 1, id: 'typo', languages: ['en'], title: 'Typo', steps: ['one'] }),
  'one/step.yaml': stringify({ title: 'Twice', checks: [check] }),
  'one/text.en.md': 'Write `twice`.',
  'one/starter.js': '',
  'one/solution.js': RIGHT,
  'one/check.js': "// One case is enough.\nif (twise(2) !== 4) check.fail('no');",
};

test.use({ simpleEditor: true });

test("a typo in a pack's script names the pack's file, and fails no check", async ({
  lesson,
  playground,
  page,
}) => {
  await page.goto(`#/add/${encodePackLink(PACK)}`);
  await playground.button('Add these lessons').click();
  await playground.link('Start learning').click();
  await playground.setText(RIGHT);
  await lesson.check();
  await expect(lesson.verdict).toContainText('The fault is in the exercise');
  await expect(lesson.verdict).toContainText('one/check.js, line 2');
  await expect(page.locator('.check-list .isFailed')).toHaveCount(0);
});
