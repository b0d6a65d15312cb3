import { expect, test } from './support/lesson.ts';
import { markedLines } from './support/plain-editor.ts';
import { choose } from './support/settings.ts';
import { boxOf } from './support/places.ts';

test('the settings change the editor in place, and the choice lasts', async ({ page, playground }) => {
  await playground.open();
  await expect(page.locator('.monaco-editor').first()).toBeVisible();
  await playground.setText('Aprinde(1, 2);');
  await choose(playground, 'Simple editor');
  await expect(playground.editor).toHaveText('Aprinde(1, 2);');
  await expect(page.locator('.monaco-editor')).toHaveCount(0);
  await playground.editor.press('End');
  await page.keyboard.type(' // mine');
  await page.reload();
  await expect(playground.editor).toHaveText('Aprinde(1, 2); // mine');
  await choose(playground, 'Simple editor', false);
  await expect(page.locator('.view-lines')).toContainText('// mine');
});

test.describe('on a tablet', () => {
  test.use({ viewport: { width: 1024, height: 768 }, hasTouch: true });

  test('a step is solved and compared with the solution, and Monaco is never fetched', async ({
    page,
    lesson,
    playground,
  }) => {
    const fetched = [];
    page.on('request', (request) => fetched.push(request.url()));
    await lesson.open('primii-pasi/bucla-for');
    const solution = await page
      .locator('ap-lesson-page')
      .evaluate((host) => host.lesson.exercise.solution.source);
    await playground.setText(`// only mine\n${solution.replace('for (let', 'for (var')}`);
    await lesson.pass();
    await playground.button('The solution').tap();
    await expect(playground.dialog.locator('.code-diff-heading')).toHaveText(['My attempt', /solution/]);
    await expect(playground.dialog.locator('.cm-merge-a .cm-changedLine')).toHaveText([
      '// only mine',
      /for \(var/,
    ]);
    await expect(playground.dialog.locator('.cm-merge-b .cm-changedLine')).toHaveText([/for \(let/]);
    expect(fetched.filter((url) => /plain-diff.*js|monaco/.test(url))).toEqual([
      expect.stringContaining('plain-diff'),
    ]);
  });

  test('typing indents, and undo takes back a word, a new line or a tool at a time', async ({
    page,
    playground,
  }) => {
    await playground.open();
    await playground.setText('');
    await page.keyboard.type('if(true){\nStinge(1,2)\n}');
    const typed = 'if(true){\n  Stinge(1,2)\n}';
    await playground.expectText(typed);
    await playground.useTool('Tidy the program');
    const tidy = 'if (true) {\n  Stinge(1, 2);\n}\n';
    await playground.expectText(tidy);
    for (const earlier of [
      typed,
      'if(true){\n  Stinge(1,2)\n  ',
      'if(true){\n  Stinge(1,2)',
      'if(true){\n  ',
    ]) {
      await playground.editor.press('ControlOrMeta+z');
      await playground.expectText(earlier);
    }
    for (let step = 0; step < 4; step++) await playground.button('Redo the change').tap();
    await page.reload();
    await playground.expectText(tidy);
  });

  test('a word composed by an on-screen keyboard is one step of undo', async ({ page, playground }) => {
    await playground.open();
    await playground.setText('let ');
    const keyboard = await page.context().newCDPSession(page);
    for (const text of ['r', 'ra', 'ran'])
      await keyboard.send('Input.imeSetComposition', {
        text,
        selectionStart: text.length,
        selectionEnd: text.length,
      });
    await keyboard.send('Input.insertText', { text: 'rând' });
    await playground.expectText('let rând');
    await playground.button('Undo the last change').tap();
    await playground.expectText('let ');
  });

  test('a mistake is marked and explained, its mark moves with the text, and one tap mends it', async ({
    page,
    playground,
  }) => {
    await playground.open();
    await playground.setText('let a = 1;\nlet s = „X”;\n');
    const problem = page.locator('.plain-problem');
    await expect(problem).toContainText('Line 2');
    await playground.editor.press('ControlOrMeta+Home');
    await page.keyboard.type('\n\n');
    await playground.editor.blur();
    await expect(problem).toContainText('Line 4');
    await expect.poll(() => markedLines(page, '.plain-error')).toEqual([4]);
    await problem.locator('.fix').tap();
    await expect.poll(() => playground.text()).toMatch(/^\n\nlet a = 1;\nlet s = ["']X["'];\n$/);
    await expect(problem).toHaveText('');
    await playground.button('Undo the last change').tap();
    await playground.expectText('\n\nlet a = 1;\nlet s = „X”;\n');
  });

  test('a tap on a number sets a breakpoint, which follows its line and stops the run', async ({
    page,
    playground,
  }) => {
    await playground.open();
    await playground.setText('Aprinde(1, 1);\nAprinde(2, 2);\nAprinde(3, 3);');
    const { x, y } = await boxOf(page.locator('.cm-lineNumbers').getByText('2', { exact: true }));
    await page.touchscreen.tap(x + 12, y + 12);
    await playground.editor.press('ControlOrMeta+Home');
    await page.keyboard.type('\n');
    await expect.poll(() => markedLines(page, '.has-breakpoint')).toEqual([3]);
    await playground.run();
    await expect(page.locator('.code-step')).toHaveText('Aprinde(2, 2);');
    await expect.poll(() => markedLines(page, '.code-step-line')).toEqual([3]);
  });

  test('a long program is searched, replaced in and jumped through', async ({ page, playground }) => {
    await playground.open();
    const program = (name) =>
      Array.from({ length: 120 }, (_, at) => (at % 50 === 49 ? `${name}(1, 1);` : '//')).join('\n');
    await playground.setText(program('Aprinde'));
    await playground.useTool('Find and replace');
    await page.keyboard.type('aprinde(\n');
    await expect(page.getByRole('search')).toContainText('2 of 2');
    await expect(page.locator('.cm-searchMatch-selected')).toBeInViewport();
    await page.getByRole('textbox', { name: 'Replace with' }).fill('Stinge(');
    await playground.button('Replace everywhere').tap();
    await playground.expectText(program('Stinge'));
    await page.getByRole('textbox', { name: 'Go to line' }).focus();
    await page.keyboard.type('7\n');
    await page.keyboard.type('x');
    expect((await playground.text()).split('\n')[6]).toBe('x//');
    await expect(page.locator('.cm-line', { hasText: 'x//' })).toBeInViewport();
  });

  test('long lines wrap, and each keeps its number beside it', async ({ page, playground }) => {
    await playground.open();
    const lines = Array.from(
      { length: 60 },
      (_, at) => `\tAprinde(${'rând + 1, '.repeat(at % 9)}${'x'.repeat(at)}); // ${'ș '.repeat(at)}🍎`,
    );
    await playground.setText(lines.join('\n'));
    for (const width of [1024, 700, 390, 333]) {
      await page.setViewportSize({ width, height: 768 });
      const misfits = () =>
        page.locator('.cm-scroller').evaluate((scroller) => {
          const tops = (selector) =>
            [...scroller.querySelectorAll(selector)]
              .filter((row) => row.offsetHeight > 0)
              .map((row) => row.getBoundingClientRect().top);
          const numbers = tops('.cm-gutterElement');
          return {
            unnumbered: tops('.cm-line').filter((top) => !numbers.some((other) => Math.abs(other - top) < 1)),
            overflow: scroller.scrollWidth - scroller.clientWidth,
          };
        });
      await expect.poll(misfits).toEqual({ unnumbered: [], overflow: 0 });
    }
  });

  test('names are suggested and explained, Tab or a tap takes one, and Enter does not', async ({
    page,
    playground,
  }) => {
    await playground.open();
    await playground.setText('function racheta(inaltime) {} \n');
    const option = (name) => page.getByRole('listbox', { name: 'Suggestions' }).getByRole('option', { name });
    await page.keyboard.type('Aprin');
    await expect(page.locator('.cm-completionInfo')).toContainText('Lights a point on the screen.');
    await page.keyboard.press('Tab');
    await page.keyboard.type('(1, 1);\nrach');
    await option('racheta').tap();
    await page.keyboard.type('();\nStin');
    await expect(option('StingeTot')).toBeVisible();
    await page.keyboard.press('Enter');
    await page.keyboard.type('fo');
    await expect(option(/^for/)).toHaveAttribute('aria-selected', 'true');
    await page.keyboard.press('Tab');
    await page.keyboard.type('x');
    await playground.expectText(
      'function racheta(inaltime) {} \nAprinde(1, 1);\nracheta();\nStin\nfor (let x = 1; x <= 10; x++) {\n  \n}',
    );
  });

  test('a hover explains a name as plain text, and offers a mistake’s fix', async ({ page, playground }) => {
    await playground.open();
    await playground.setText('// <b>Flies</b> [up](x)\nfunction racheta() {}\nAprnde(1, 1);\n');
    await page.locator('.plain-error').hover();
    await page.locator('.cm-tooltip').getByRole('button', { name: 'Write Aprinde' }).click();
    await page.locator('.cm-line .plain-library').hover();
    await expect(page.getByRole('tooltip')).toContainText('Lights a point on the screen.');
    await page.locator('.cm-line', { hasText: 'racheta' }).hover({ position: { x: 120, y: 12 } });
    await expect(page.getByRole('tooltip')).toContainText('<b>Flies</b> [up](x)');
  });

  test('the shortcuts comment, tidy, set a breakpoint and reach a fix', async ({ page, playground }) => {
    await playground.open();
    await playground.setText('Aprinde(1,2)\nAprinde(3 4);');
    await page.keyboard.press('Shift+Alt+F');
    await expect(playground.toast).toContainText('a mistake near line 2');
    await page.keyboard.press('ControlOrMeta+Home');
    await expect(page.locator('.plain-problem .fix')).toBeVisible();
    await page.keyboard.press('ControlOrMeta+.');
    await page.keyboard.press('Enter');
    await page.keyboard.press('Shift+Alt+F');
    await playground.expectText('Aprinde(1, 2);\nAprinde(3, 4);\n');
    await page.keyboard.press('ControlOrMeta+/');
    await page.keyboard.press('ControlOrMeta+Home');
    await page.keyboard.press('ControlOrMeta+Enter');
    await playground.expectLit({ '1,2': '#' });
    await playground.editor.press('F9');
    await expect.poll(() => markedLines(page, '.has-breakpoint')).toEqual([1]);
  });

  test('the library, colours and pseudo-code are coloured, in both themes', async ({
    page,
    lesson,
    playground,
  }) => {
    await playground.open();
    await playground.setText('let rând = a.Aprinde;\nAprinde(rând, 1, ROSU);');
    await expect(page.locator('.plain-library')).toHaveText(['Aprinde']);
    await expect(page.locator('.code-swatch-rosu')).toHaveText(['ROSU']);
    await expect(page.locator('.plain-keyword')).toHaveCSS('color', 'rgb(163, 26, 124)');
    await choose(playground, 'Dark theme');
    await expect(page.locator('.plain-keyword')).toHaveCSS('color', 'rgb(255, 146, 208)');

    await lesson.open('citadelles/choix-des-personnages');
    await playground.setText('CLASS Pion:\n  METHOD va(): # why\n    Aprinde(1, self.if)');
    await expect(page.locator('.plain-keyword')).toHaveText(['CLASS', 'METHOD', 'self']);
    await expect(page.locator('.plain-comment')).toHaveText(['# why']);
    await expect(page.locator('.plain-library')).toHaveText(['Aprinde']);
  });
});
