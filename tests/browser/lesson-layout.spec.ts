import { readdirSync } from 'node:fs';
import { basename, dirname, sep } from 'node:path';
import { boxOf, lampPlace } from './support/places.ts';
import { expect, test } from './support/lesson.ts';

/** Runs in the page: goes through a pack, and names for each step the parts that are not wholly in view. */
async function partsOutOfView() {
  const lesson = () => document.querySelector('ap-lesson-page')?.lesson;
  const isInView = (part) => {
    const { top, bottom, left, right } = part.getBoundingClientRect();
    const isShownAt = (y) => part.contains(document.elementFromPoint((left + right) / 2, y));
    return isShownAt(top + 2) && isShownAt(bottom - 2) && part.scrollHeight <= part.clientHeight + 1;
  };
  const { pack } = lesson();
  const faults = {};
  for (const { id, hints, checks } of pack.steps) {
    location.hash = `#/lesson/${pack.id}/${id}`;
    const isDrawn = () =>
      lesson()?.step.id === id &&
      document.querySelector('.explanation > .prose') &&
      document.querySelectorAll('.check-list li').length === checks.length;
    do await new Promise(requestAnimationFrame);
    while (!isDrawn());
    await document.fonts.ready;
    const easel = document.querySelector('.prediction .easel');
    const parts = {
      // A text with no heading is all task.
      task: document.querySelector('.task-card') ?? document.querySelector('.explanation > .prose'),
      ...(easel && { easel }),
      Check: document.querySelector('.toolbar .primary'),
      ...(checks.length > 0 && { checks: document.querySelector('.check-list') }),
      ...(hints.length > 0 && { hint: document.querySelector('.step-help button') }),
    };
    faults[`${pack.id}/${id}`] = Object.keys(parts).filter((name) => !isInView(parts[name]));
  }
  return faults;
}

test.describe('on a school laptop', () => {
  test.use({ simpleEditor: true, viewport: { width: 1366, height: 680 } });

  test.describe('in French, whose texts are the longest', () => {
    test.use({ locale: 'fr-FR' });

    test('every shipped step has its task, Check, its checks and the hint button in view', async ({
      page,
    }) => {
      test.slow();
      const faults = {};
      for (const pack of readdirSync('lessons')) {
        await page.goto(`#/pack/${pack}`);
        await page.locator(`.step-list a[href^="#/lesson/${pack}/"]`).first().click();
        await page.locator('ap-lesson-text h1').waitFor();
        Object.assign(faults, await page.evaluate(partsOutOfView));
      }
      const steps = readdirSync('lessons', { recursive: true })
        .filter((path) => basename(path) === 'step.yaml')
        .map((path) => dirname(path).replace(sep, '/'));
      expect(faults).toEqual(Object.fromEntries(steps.map((step) => [step, []])));
    });
  });

  test('a failure, the hints and a pass leave the task in view', async ({ lesson, playground, page }) => {
    await lesson.open('primii-pasi/primul-punct');
    await lesson.check();
    for (const part of [page.locator('.task-card'), lesson.verdict.locator('.screen-comparison')])
      await expect(part).toBeInViewport({ ratio: 0.99 });
    for (const number of [1, 2, 3]) await playground.button(`Hint ${number} of 3`).press('Enter');
    await expect(lesson.hints.nth(2)).toBeFocused();
    await playground.button('Make room for the explanation').click();
    await expect(lesson.hints.first()).toBeHidden();
    await playground.setText(`${await playground.text()}\nAprinde(4, 7);\nAprinde(7, 7);`);
    await lesson.pass();
    await expect(playground.link('Next step')).toBeInViewport({ ratio: 0.99 });
  });

  test('a long failure is wholly in view, with the check that failed', async ({ lesson, page }) => {
    await lesson.open('x-si-0/joc-complet');
    await lesson.check();
    for (const part of ['.verdict.failed', '.check-list .isFailed'])
      await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
  });

  test('a long program opens at its work, and a failure shows its line', async ({
    lesson,
    playground,
    page,
  }) => {
    await lesson.open('x-si-0/diagonale');
    await expect(page.locator('.cm-activeLine')).toHaveText(/\/\/.*diagonal/);
    await expect(page.locator('.cm-activeLine')).toBeInViewport();
    await playground.setText(`nowhere();\n${await playground.text()}`);
    await lesson.check();
    await expect(page.locator('.cm-activeLine')).toHaveText('nowhere();');
    await expect(page.locator('.cm-activeLine')).toBeInViewport();

    // An error is told once, with its fix: by the verdict after Check, and by the console after Run.
    const inConsole = playground.console.locator('.notice.error');
    await playground.setText('Aprinde(1 2);');
    await lesson.check();
    await expect(lesson.verdict.getByRole('button', { name: 'Add ,' })).toBeVisible();
    await expect(playground.console.getByText('The mistake that the check found')).toBeVisible();
    await expect(inConsole).toBeHidden();
    await playground.run();
    await expect(inConsole).toBeVisible();
    await lesson.verdict.getByRole('button', { name: 'Add ,' }).click();
    await playground.expectText('Aprinde(1, 2);');
    await expect(playground.console).toContainText('Before the change');
  });

  test('Reset gives the starter in the language of the moment', async ({ lesson, playground, page }) => {
    await lesson.open('primii-pasi/primul-punct');
    await playground.setText('mine');
    await page.getByRole('combobox', { name: 'Language' }).selectOption('fr');
    await page.locator('.toolbar').getByRole('button').last().click();
    await page.locator('.toolbar').getByRole('group').getByRole('button').last().click();
    await expect.poll(() => playground.text()).toContain('yeux');
  });
});

for (const simpleEditor of [true, false]) {
  test.describe(simpleEditor ? 'in the simple editor' : 'in the full editor', () => {
    test.use({ simpleEditor });

    test('a block comes out as printed, with or without typing its spaces', async ({
      lesson,
      page,
      playground,
    }) => {
      const block = 'if (a) {\n  if (b) {\n    f([\n      1,\n    ]);\n  } else {\n    g();\n  }\n}';
      await playground.open();
      for (const keys of [block, block.replace(/^ +/gm, '')]) {
        await playground.setText('//\n');
        await page.keyboard.type(keys);
        await playground.expectText(`//\n${block}`);
      }
      const pseudo =
        'CLASS A:\n  METHOD f():\n    if a:\n      f()\n    else:\n      g()\n  METHOD g():\n    pass\nCLASS B:\n  METHOD h():\n    pass\n\nB().h()';
      await lesson.open('citadelles/objets-en-main');
      await playground.setText('#\n');
      await page.keyboard.type(pseudo);
      await playground.expectText(`#\n${pseudo}`);
    });
  });
}

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 700 }, hasTouch: true, isMobile: true });

  test('Check and the design are at hand, and scrolling does not paint', async ({
    lesson,
    playground,
    page,
  }) => {
    await lesson.open('labirint/interfata');
    await playground.button('Get to work').tap();
    await expect(page.locator('ap-design-editor')).toBeInViewport();
    for (const name of ['Lesson', 'My design', 'Work']) {
      await page.getByRole('tab', { name }).tap();
      await expect(playground.button('Check')).toBeInViewport({ ratio: 1 });
      if (name === 'My design') await expect(page.locator('.design-so-far')).toBeInViewport();
    }
    await page.locator('.task-card summary').tap();
    await expect(page.locator('.task-card .prose')).toBeInViewport({ ratio: 0.99 });
    // By the keyboard, since two quick taps in one place count as one.
    await page.locator('.task-card summary').press('Enter');
    await expect(page.locator('.task-card .prose')).toBeHidden();
    const leds = page.locator('ap-screen-painter ap-led-screen');
    const [x, y] = await lampPlace(leds, 5, 5);
    const blank = await playground.rows(leds);
    const touch = await page.context().newCDPSession(page);
    for (const [type, ...points] of [
      ['touchStart', { x, y }],
      ...[20, 40, 60].map((up) => ['touchMove', { x, y: y - up }]),
      ['touchEnd'],
    ])
      await touch.send('Input.dispatchTouchEvent', { type, touchPoints: points });
    await expect
      .poll(async () => (await leds.evaluate((screen) => screen.positionOf({ x: 5, y: 5 }))).y)
      .toBeLessThan(y);
    expect(await playground.rows(leds)).toEqual(blank);
  });

  test('the smallest one keeps its toolbar to one row, and its tabs when on its side', async ({
    lesson,
    playground,
    page,
  }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await lesson.open('x-si-0/grila');
    const work = page.getByRole('tab', { name: 'Work' });
    await work.tap();
    const [run, tools] = await Promise.all(
      ['Run', 'More tools'].map((name) => boxOf(playground.button(name))),
    );
    expect(tools.y).toBeLessThan(run.y + run.height);
    await page.setViewportSize({ width: 568, height: 320 });
    await expect(work).toBeInViewport({ ratio: 0.99 });
  });
});
