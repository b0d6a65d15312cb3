import { expect, test } from './support/playground.ts';

const SQUIGGLES = '.squiggly-error, .squiggly-warning';

test.beforeEach(({ playground }) => playground.open());

test('a missing comma or bracket gets a place, a sentence and a next step', async ({ page, playground }) => {
  await playground.run('Aprinde(1 2)');
  await expect(playground.console).toContainText('Line 1 A comma is missing before 2. Put a comma');
  await playground.run('Aprinde(1, 2');
  await expect(playground.console).toContainText('Line 1 The ( that opens here is never closed. Put )');
  await playground.run('let m =\n[[1,2] [3,4]];\nScrie(m[1][0]);');
  await expect(playground.console).toContainText('Line 2 A comma is missing before [3,4]. Put a comma');
  await expect(playground.console).not.toContainText('Before the change');
  await playground.button('Add ,').click();
  await playground.expectText('let m =\n[[1,2], [3,4]];\nScrie(m[1][0]);');
  await expect(playground.console.getByText('Before the change')).toBeInViewport();
  await page.keyboard.press('ControlOrMeta+z');
  await expect(playground.console).not.toContainText('Before the change');
});

test('the mark of a run goes once its fix is made beside it', async ({ page, playground }) => {
  await playground.run('for (let x = 1; x < 3; x++)\n  Aprinde(x, 1);\n}');
  await expect(page.locator(SQUIGGLES)).toHaveCount(1);
  await playground.button('Add {').click();
  await expect(page.locator(SQUIGGLES)).toHaveCount(0);
});

test('a variable that hides a library function is explained, and ordinary names are free', async ({
  page,
  playground,
}) => {
  await playground.run('let matrice, rand, name, top;\nlet Matrice = 3;\nMatrice(3, 3);');
  await expect(playground.console).toContainText('Line 3 On line 2 you named a variable Matrice');
  await expect(playground.console.locator('.notice')).toHaveCount(1);
  await expect(page.locator(SQUIGGLES)).toHaveCount(1);
});

test('curly quotes have a fix that can be undone, offered only for the text that ran', async ({
  page,
  playground,
}) => {
  const damaged = 'let s = „X”;\nScrie(s, "a zis „da”");';
  const fix = playground.button('Correct all the signs');
  await playground.run(damaged);
  await fix.click();
  await playground.expectText('let s = "X";\nScrie(s, "a zis „da”");');
  await expect(fix).toBeHidden();
  await page.keyboard.press('ControlOrMeta+z');
  await playground.expectText(damaged);
  await fix.click();
  await playground.run();
  await expect(playground.console).toHaveText('X a zis „da”');
});

test('names may have diacritics, and a look-alike letter is explained', async ({ page, playground }) => {
  await playground.run('let rând = 1, poziție = 2;\nAprinde(rând, poziție);');
  await playground.expectLit({ '1,2': '#' });
  await playground.run('let rând = 1, poziție = 2;\nAprinde(rând, pozi\u0163ie);');
  await expect(playground.console).toContainText(
    'It looks like poziție, but its \u0163 is a different letter',
  );
  await expect(page.locator('.unicode-highlight')).toHaveCount(0);
  await playground.button('Write poziție').click();
  await playground.run();
  await playground.expectLit({ '1,2': '#' });
});

test('mistakes are marked without a run, but not on the line being typed', async ({ page, playground }) => {
  await playground.setText('StingeTot;\n');
  await page.keyboard.type('Aprnde(1, 1);');
  await expect(page.locator('.squiggly-warning')).toHaveCount(1);
  await expect(page.locator('.squiggly-error')).toHaveCount(0);
  await page.keyboard.press('ControlOrMeta+Home');
  await expect(page.locator('.squiggly-error')).toHaveCount(1);

  await page.locator('.view-line').getByText('Aprnde').hover();
  await page.locator('.monaco-hover').getByText('Write Aprinde').click();
  await playground.expectText('StingeTot;\nAprinde(1, 1);');
  await expect(page.locator('.squiggly-error')).toHaveCount(0);
});
