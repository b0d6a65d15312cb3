import { violations } from './support/access-audit.ts';
import { expect, test } from './support/playground.ts';

test.use({ simpleEditor: true });

test('a class table leads to objects on the bench, to their sequence diagram and to trial code', async ({
  page,
  playground,
}) => {
  const cell = (number, name) =>
    page.getByRole('row', { name: `Class ${number}`, exact: true }).getByLabel(name, { exact: true });
  const bench = page.getByRole('region', { name: 'Object bench' });
  const press = (name) => bench.getByRole('button', { name, exact: true }).click();
  const shelf = bench.getByRole('group', { name: 'shelf1 : Shelf' });
  const steps = bench.getByRole('log');

  await page.goto('#/classes/blank');
  await cell(1, 'Class').focus();
  await page.keyboard.type('Book\nShelf');
  await cell(1, 'Methods').fill('pages() -> Integer');
  await cell(2, 'Attributes').fill('books: [Book]');
  await cell(2, 'Methods').fill('add(book: Book) -> Integer');
  await playground.button('Try the objects').click();

  await press('Book');
  await page.keyboard.press('Enter');
  await press('Shelf');
  await page.keyboard.press('Enter');
  await expect(playground.button('add(book)')).toBeFocused();
  await page.keyboard.press('Enter');
  await press('book1 : Book');
  await page.keyboard.press('Enter');
  await expect(steps).toContainText('This part is not designed yet.');

  const skeleton = await playground.text();
  const add = 'self.books.ajoute(book)\n    return book.pages() * IHM.choisit("Copies?", [1, 2])';
  await playground.setText(skeleton.replace(/\.\.\.$/m, 'return hasard(100, 999)').replace(/\.\.\.$/m, add));
  await press('2');
  await expect(shelf).toContainText('→ book1 : Book');
  const [pages] = /(?<=→ )\d+/.exec(await steps.innerText());
  expect(await violations(page)).toEqual([]);

  await page.keyboard.press('ControlOrMeta+z');
  await expect(shelf).toContainText('books = []');
  await press('Redo');
  await page.reload();
  await playground.button('Objects').click();
  await expect(steps).toContainText(`→ ${pages}`);

  await press('Sequence');
  await expect(playground.button('shelf1 to book1: pages()')).toBeVisible();
  await playground.button('Close the diagram').click();

  await press('Trial code');
  await playground.button('Write them into the program').click();
  await playground.run();
  await expect(page.locator('ap-console')).toContainText(pages);
});
