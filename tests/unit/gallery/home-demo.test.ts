import { expect, test } from 'vitest';
import { DEMO_FIRST_FRAME, demoSource } from '../../../src/app/home/demo.ts';
import { LOCALES } from '../../../src/platform/i18n/locale.ts';
import { run } from '../support/run.ts';

test.each(LOCALES)('Home’s still picture is what its program draws first, in %s', async (locale) => {
  expect(await run(demoSource(locale), { until: 0 })).toMatchObject({
    screen: DEMO_FIRST_FRAME,
    problems: [],
  });
});

test('Home’s program moves, and keeps every lamp lit after a click', async () => {
  const { screen, problems } = await run(demoSource('en'), { keys: '<1,1>', until: 2000 });
  expect(problems).toEqual([]);
  expect(screen).not.toEqual(DEMO_FIRST_FRAME);
  expect(screen.join('')).not.toContain('.');
});
