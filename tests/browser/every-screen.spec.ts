import { screenToRows } from '../../sandbox/screen.ts';
import { searchProgram } from '../unit/maps/searches.ts';
import { workFile } from '../unit/classroom/classroom.ts';
import { audit, spills, violations } from './support/access-audit.ts';
import { expect, test as base } from './support/lesson.ts';
import { choose } from './support/settings.ts';

const test = base.extend({
  /** Audits the screen, once the part that marks it as ready is there. */
  look: ({ page }, use) =>
    use(async (name, ready) => {
      await ready.first().waitFor();
      await expect(page.locator('.spin')).toHaveCount(0);
      // Or else the computer's speed would choose which editor is audited.
      await expect(page.locator('[data-hand-over]:visible')).toHaveCount(0, { timeout: 60_000 });
      expect.soft(await audit(page), name).toEqual([]);
    }),
});

test.use({ reducedMotion: 'reduce' });

const tab = (page, name) => page.getByRole('tab', { name, exact: true }).last();

/** A prediction's answer is worked out only when its solution is shown. */
async function predictionIn(dialog) {
  if (await dialog.locator('pre').count()) return (await dialog.locator('pre').innerText()).split(' = ')[1];
  const screen = await dialog
    .locator('ap-led-screen')
    .first()
    .evaluate(({ screen }) => ({ ...screen, points: [...screen.points] }));
  return screenToRows({ ...screen, points: Uint8Array.from(screen.points) }).join('\n');
}

test('the audit finds a fault of each kind', async ({ page }) => {
  await page.goto('#/gallery');
  await page.getByRole('heading', { level: 1 }).evaluate((heading) => {
    Object.assign(heading.style, { color: '#222', minWidth: '600px' });
    heading.animate({ translate: ['0', '1px'] }, { duration: 1000, iterations: Infinity });
  });
  expect((await audit(page)).join('\n')).toMatch(
    /^moves:[^]*\ndark, color-contrast[^]*\nat 320 px, too wide/,
  );
});

test('the pages of the site', async ({ page, playground, look }) => {
  for (const [address, ready] of [
    ['', page.locator('ap-home-page .cards .led-picture').last()],
    ['lessons', page.locator('ap-lessons-page .pack-path')],
    ['pack/x-si-0', page.locator('.step-list')],
    ['gallery', page.locator('ap-gallery-page .card')],
    ['gallery/sarpe', playground.button('Up')],
    ['play/citadelles', page.locator('.choices')],
    ['reference', page.getByRole('article')],
    ['nowhere', page.locator('.empty-state')],
    ['programs', page.locator('ap-programs-page .empty-state')],
  ]) {
    await page.goto(`#/${address}`);
    await look(`#/${address}`, ready);
  }
  await playground.button('Settings').click();
  await page.getByRole('checkbox', { name: 'A symbol on each colour' }).check();
  await look('settings', playground.dialog);
});

test('a free program, its design, its dialogs and the debugger', async ({ page, playground, look }) => {
  await playground.open();
  await playground.run('let a = [1, 2];\nScrie(a);\nAprinde(1, 1, ROSU);\nAprinde(b, 1);');
  await playground.button('More tools').click();
  await look('an error, and the menu', playground.console.locator('.notice'));
  await page.keyboard.press('Escape');
  await playground.button('Debug').click();
  await look('debugger', page.locator('.code-step'));
  await playground.button('Debug').click();
  for (const [tool, ready] of [
    ['Earlier versions', 'pre'],
    ['Share', '[role=alert]'],
  ]) {
    await playground.useTool(tool);
    await look(tool, playground.dialog.locator(ready));
    await page.keyboard.press('Escape');
  }
  for (const part of ['Interface', 'Variables', 'Sketch']) {
    await tab(page, part).click();
    await look(part, page.locator('ap-design-editor button'));
  }
  await tab(page, 'Code').click();
  await choose(playground, 'Simple editor');
  await playground.run("let s = „X”;\nScrie('a', 1); // note");
  await playground.useTool('Find and replace');
  await look('the simple editor', page.locator('.plain-problem .fix'));
  await playground.run("Arata('Hand', [{ nume: 'Mill' }, 'Farm']);\nAlege('Which?', ['Mill', 'Farm']);");
  await look('cards and a question', page.locator('.question'));
  await page.goto('#/programs');
  await look('my programs', page.locator('ap-programs-page li'));
});

for (const step of [
  'primii-pasi/taste',
  'primii-pasi/ghiceste-desenul',
  'primii-pasi/ghiceste-valoarea',
  'labirint/interfata',
  'labirint/variabile',
  'labirint/schita',
  'citadelles/classes-candidates',
  'drumuri/capcana',
]) {
  test(`the step ${step}, failed and passed`, async ({ page, lesson, playground, look }) => {
    await lesson.open(step);
    await page.getByRole('button', { name: /^Hint 1/ }).click();
    await lesson.check();
    await look('failed', page.locator('.verdict.failed'));
    await playground.button('The solution').click();
    await look(
      'solution',
      playground.dialog.locator('.cm-changedLine, pre, canvas, table, ap-design-summary *'),
    );
    const answer = step.includes('ghiceste') ? await predictionIn(playground.dialog) : undefined;
    await page.keyboard.press('Escape');
    await page
      .locator('ap-lesson-page')
      .evaluate(
        ({ lesson: { work, exercise } }, typed) =>
          work.replace({ ...exercise.solution, ...typed }, 'restore'),
        answer && { answer },
      );
    await lesson.pass();
    await look('passed', page.locator('.verdict.passed'));
  });
}

test('maps', async ({ page, playground, look }) => {
  await playground.open();
  await playground.setText(searchProgram({ rank: 'far(node)' }));
  await tab(page, 'Map').click();
  await playground.button('New map').click();
  await look('a new map', playground.button('Use this map'));
  await page.keyboard.press('Escape');
  await playground.button('Ready maps').click();
  await look('ready maps', playground.dialog.getByRole('button', { name: 'The spiral' }));
  await playground.dialog.getByRole('button', { name: 'The spiral' }).click();
  await look('the map’s editor', page.locator('ap-map-editor canvas'));
  await playground.button('Compare searches').click();
  await look('searches compared', playground.dialog.getByRole('definition'));
});

test('class tables', async ({ page, look }) => {
  await page.goto('#/classes');
  await look('templates', page.getByRole('link', { name: /^Blank table/ }));
  await page.locator('ap-class-templates-page a.card').last().click();
  await look('a table', page.getByRole('img', { name: 'Class diagram' }));
  for (const other of await page.getByRole('tab', { selected: false }).allInnerTexts()) {
    await tab(page, other.trim()).click();
    await look(other, page.getByRole('tab', { name: other.trim(), selected: true }));
  }
});

test('the teachers’ pages and the studio', async ({ page, playground, look }) => {
  await page.goto('#/teachers/plan/primii-pasi/puncte');
  await look('a lesson plan', page.getByRole('article'));
  await page.goto('#/teachers');
  await look('teachers', playground.button('Copy a pack'));
  await playground.button('Copy a pack').click();
  await playground.button('A small example').click();
  await look('the pack in the studio', playground.link('Go to the first step'));
  await playground.link('Go to the first step').click();
  await page.getByRole('tab').first().waitFor();
  for (const name of await page.getByRole('tablist').first().getByRole('tab').allInnerTexts()) {
    await tab(page, name.trim()).click();
    await look(name, page.getByRole('tab', { name: name.trim(), selected: true }));
  }
  await playground.link('Prove').click();
  await look('proof', page.getByText('Every step works.'));
  await playground.button('Give out').click();
  await look('giving out', playground.button('Download the pack file'));
});

test('handing in, and the class overview', async ({ page, playground, look }) => {
  await page.goto('#/lesson/x-si-0/grila');
  await page.getByTitle('All the steps').click();
  await look('the list of steps', playground.dialog.locator('.step-list'));
  await page.goto('#/pack/x-si-0');
  await playground.button('Hand in').click();
  await look('handing in', playground.dialog.getByRole('textbox'));
  await page.goto('#/class');
  await page.getByRole('combobox', { name: 'Pack' }).selectOption('x-si-0');
  await look('no files yet', page.locator('.overview-drop'));
  const buffer = Buffer.from(workFile('Ana', { grila: 'Aprinde(4, 4);' }, { pack: 'x-si-0' }));
  await playground.chooseFile({ name: 'ana.aprinde', buffer }, () => playground.button('Add files').click());
  await look('the grid', page.getByText('Every answer has been checked.'));
  await page.getByRole('link', { name: /^Ana, .*failing/ }).click();
  await look('an answer', page.locator('.verdict'));
});

test('playing online', async ({ page, playground: host, newProfile, look }) => {
  await page.goto('#/online');
  await look('the way in', page.getByLabel('Your nickname'));
  const guest = await newProfile();
  await guest.page.goto('#/online');
  for (const [player, nickname] of [
    [host, 'Red'],
    [guest, 'Blue'],
  ]) {
    await player.page.getByLabel('Your nickname').fill(nickname);
    await player.page.getByLabel('The class’s code').fill('audit');
    await player.button('Enter the lobby').click();
  }
  await look('lobby', host.button('Challenge'));
  await page.getByLabel('The game that I offer').selectOption('morpion');
  await host.button('Challenge').click();
  await guest.button('Accept').click();
  await look('room', page.locator('ap-room canvas'));
});

test('the header fits at every width, in every language and text size', async ({ page, playground }) => {
  await page.goto('#/gallery');
  for (const isLarge of [false, true]) {
    await page.locator('header select').selectOption('en');
    await choose(playground, 'Large text', isLarge);
    for (const language of ['ro', 'en', 'fr']) {
      await page.locator('header select').selectOption(language);
      for (const width of [1366, 1060, 1000, 965, 768, 610, 390]) {
        await page.setViewportSize({ width, height: 768 });
        const where = `${language}, ${width} px, large: ${isLarge}`;
        expect.soft(await spills(page), where).toEqual([]);
        const boxes = await page
          .locator('header :is(a, select, button):visible')
          .evaluateAll((all) => all.map((part) => part.getBoundingClientRect().toJSON()));
        expect
          .soft(
            boxes.filter((box, at) => box.width < 24 || box.left < boxes[at - 1]?.right - 0.5),
            where,
          )
          .toEqual([]);
      }
    }
  }
});

test('large text reaches the lesson and both editors, and the step still fits a projector', async ({
  page,
  lesson,
  playground,
}) => {
  const sizeOf = (part) => part.first().evaluate((element) => parseFloat(getComputedStyle(element).fontSize));
  await lesson.open('primii-pasi/taste');
  // Monaco replaces its lines whenever it likes, so their holder is measured.
  const parts = [lesson.title, page.locator('.view-lines')];
  const usual = await Promise.all(parts.map(sizeOf));
  await choose(playground, 'Large text');
  for (const [at, part] of parts.entries())
    await expect.poll(() => sizeOf(part)).toBeGreaterThan(usual[at] * 1.2);
  await choose(playground, 'Simple editor');
  await expect.poll(() => sizeOf(page.locator('.cm-line'))).toBe(20);
  for (const part of [playground.game, playground.button('Run'), playground.button('Check')])
    await expect(part).toBeInViewport({ ratio: 0.99 });
  expect([...(await spills(page)), ...(await violations(page))]).toEqual([]);
});
