import { expect, test } from './support/lesson.ts';

const row = (page, number) => page.getByRole('row', { name: `Class ${number}`, exact: true });
const cell = (page, number, name) => row(page, number).getByLabel(name, { exact: true });
const diagram = (page) => page.getByRole('img', { name: 'Class diagram' });

function expectNames(page, names) {
  const fields = page.getByRole('textbox', { name: 'Class', exact: true });
  return expect.poll(() => fields.evaluateAll((all) => all.map(({ value }) => value))).toEqual(names);
}

async function choose(playground, menu, item) {
  await playground.button(menu).click();
  await playground.page.getByRole('group', { name: menu }).getByRole('button', { name: item }).click();
}

function paste(field, text) {
  return field.evaluate((target, pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', pasted);
    target.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  }, text);
}

test.use({ simpleEditor: true });

test('a table is written, reordered and undone from the keyboard', async ({ page, playground }) => {
  await page.goto('./');
  await playground.link('New class table').click();
  await page.getByRole('link', { name: /^Blank table/ }).click();
  await cell(page, 1, 'Class').focus();
  await page.keyboard.type('Book\nShelf');
  for (let fields = 0; fields < 6; fields++) await page.keyboard.press('Tab');
  await page.keyboard.type('books :[Book]\nwidth: ');
  await expect(cell(page, 2, 'Attributes')).toHaveValue('books :[Book]\nwidth: ');
  await page.keyboard.type('Integer\n\nReader');
  await expectNames(page, ['Book', 'Shelf', 'Reader']);
  await expect(cell(page, 2, 'Attributes')).toHaveValue('books: [Book]\nwidth: Integer');
  await expect(diagram(page)).toContainText('books *');

  await page.keyboard.press('Alt+ArrowUp');
  await expectNames(page, ['Book', 'Reader', 'Shelf']);
  await expect(cell(page, 2, 'Class')).toBeFocused();
  await choose(playground, 'Tools for “Book”', 'Duplicate');
  await choose(playground, 'Tools for “Shelf”', 'Delete');
  await expectNames(page, ['Book', 'Book', 'Reader']);
  await page.keyboard.press('ControlOrMeta+z');
  await page.keyboard.press('ControlOrMeta+z');
  await expectNames(page, ['Book', 'Reader', 'Shelf']);
  await page.keyboard.press('ControlOrMeta+Shift+z');
  await expectNames(page, ['Book', 'Book', 'Reader', 'Shelf']);

  await page.reload();
  await expectNames(page, ['Book', 'Book', 'Reader', 'Shelf']);
});

test('a grid is crossed by the arrows, renames uses as one step, and shares its selection with the diagram', async ({
  page,
  playground,
  lesson,
}) => {
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await page.setViewportSize({ width: 1366, height: 680 });
  await lesson.open('citadelles/regroupements');
  await cell(page, 2, 'Attributes').fill('cards: [Carte]\nsize: Integer');
  await cell(page, 3, 'Attributes').fill('from: Quartier');
  await expectNames(page, ['Carte', 'Quartier', 'Personnage']);
  await expect(cell(page, 3, 'Class')).toBeInViewport({ ratio: 1 });
  await expect(playground.button('Tools for “Personnage”')).toBeInViewport({ ratio: 0.9 });
  await expect(diagram(page).locator('svg')).toBeInViewport({ ratio: 0.99 });

  await cell(page, 1, 'Class').click();
  await press('ArrowDown', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowRight');
  await expect(cell(page, 2, 'Attributes')).toBeFocused();
  await expect(diagram(page).locator('[data-box].uml-selected')).toContainText('Quartier');
  await press('F2', 'ArrowLeft', 'x');
  await expect(cell(page, 2, 'Attributes')).toHaveValue('cards: [Carte]\nsize: Integexr');
  await expect(cell(page, 2, 'Attributes')).toHaveAccessibleDescription(/Integexr/);
  await press('Escape', 'ArrowUp');
  await expect(cell(page, 1, 'Attributes')).toBeFocused();

  await press('ControlOrMeta+Home');
  await page.keyboard.type('QuartierLibre\n');
  await expect(cell(page, 2, 'Class')).toBeFocused();
  await expect(cell(page, 2, 'Attributes')).toHaveValue('cards: [QuartierLibre]\nsize: Integer');
  await expect(cell(page, 3, 'Parent')).toHaveValue('QuartierLibre');
  await expect(cell(page, 3, 'Attributes')).toHaveValue('from: Quartier');
  await press('ControlOrMeta+z');
  await expectNames(page, ['Carte', 'Quartier', 'Personnage']);
  await expect(cell(page, 3, 'Parent')).toHaveValue('Carte');

  await expect(diagram(page)).not.toContainText('QuartierLibre');
  await diagram(page).getByText('Personnage').click();
  await expect(row(page, 3)).toHaveAttribute('aria-current', 'true');

  await page.setViewportSize({ width: 390, height: 760 });
  await page.getByRole('tab', { name: 'Work' }).click();
  await expect(page.getByRole('group', { name: 'Class 3' }).getByLabel('Parent')).toHaveValue('Carte');
});

test('rows come from a spreadsheet, and leave as files, on paper and in a link', async ({
  page,
  playground,
  newProfile,
}) => {
  await page.goto('#/programs');
  const csv =
    '\uFEFFMy library;;\r\nCLASSE;Parent;Attributs\r\n;;\r\nBook;;title: Text\r\n<b>&Novel;Book;\r\n';
  await playground.chooseFile({ name: 'library.csv', buffer: Buffer.from(csv) }, () =>
    playground.button('Open a file').click(),
  );
  await paste(cell(page, 1, 'Class'), 'Class\tMethods\nBook\tlend()\nReader\t\n');
  const names = ['Book', '<b>&Novel', 'Reader'];
  await expectNames(page, names);
  await expect(cell(page, 1, 'Attributes')).toHaveValue('title: Text');
  await expect(cell(page, 1, 'Methods')).toHaveValue('lend()');
  await expect(diagram(page)).toContainText('<b>&Novel');

  const expected = {
    CSV: 'title: Text',
    Markdown: '| Book |',
    Mermaid: 'C1 <|-- C2',
    SVG: '>&#60;b&#62;&#38;Novel<',
  };
  for (const [format, text] of Object.entries(expected)) {
    const file = await playground.download(() => choose(playground, 'Export or print', format));
    expect(file.buffer.toString()).toContain(text);
  }

  await page.evaluate(() => (window.print = () => undefined));
  await choose(playground, 'Export or print', 'Print');
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('rowheader')).toHaveText(names);
  await expect(row(page, 1)).toBeHidden();
  await page.emulateMedia({ media: 'screen' });

  await playground.button('Share').click();
  const friend = await newProfile();
  await friend.page.goto(await playground.dialog.getByRole('textbox', { name: 'The link' }).inputValue());
  await expectNames(friend.page, names);
});

test('a template is filled in and mended, and its skeleton runs', async ({ page, playground }) => {
  await page.goto('#/classes');
  await page.getByRole('link', { name: /^Card hierarchy/ }).click();
  await cell(page, 1, 'Parent').fill('Carte');
  await expect(row(page, 1).getByRole('listitem')).toContainText('Carte');
  await expect(cell(page, 1, 'Parent')).toHaveAttribute('aria-invalid', 'true');
  await playground.button('Add a class').click();
  await page.keyboard.type('Carte');
  await cell(page, 2, 'Abstract').check();
  await playground.button('Columns').click();
  await playground.dialog.getByRole('checkbox', { name: 'Attributes' }).check();
  await page.keyboard.press('Escape');
  await cell(page, 1, 'Attributes').fill('cost: Integer');
  await expect(page.getByText('No remarks')).toBeVisible();

  await playground.button('Write the skeleton').click();
  await expect.poll(() => playground.text()).toContain('CLASS Quartier INHERITS Carte:');
  await expect(page.getByText('The table and the code agree.')).toBeVisible();
  await page.getByRole('tab', { name: 'Table' }).click();
  await playground.run();
  await expect(playground.console).toContainText('An object of the class Quartier was made.');
  await playground.button('Debug').click();
  await expect(page.locator('ap-debug-state')).toContainText('main program');
});

test('table and code are compared both ways, and either can be made from the other', async ({
  page,
  playground,
}) => {
  const source = 'CLASS Book:\n  CONSTRUCTOR Book():\n    self.pages = 1\n';
  await page.goto('#/programs');
  await playground.chooseFile({ name: 'library.pseudo', buffer: Buffer.from(source) }, () =>
    playground.button('Open a file').click(),
  );
  await page.getByRole('tab', { name: 'Table' }).click();
  await expect(cell(page, 1, 'Attributes')).toHaveValue('pages: Entier');
  await cell(page, 1, 'Attributes').fill('title: Text');
  await cell(page, 1, 'Responsibility').fill('Is read');
  await expect(page.getByRole('list', { name: 'In the table, but not in the code' })).toHaveText(
    'the attribute title of Book',
  );
  await expect(page.getByRole('list', { name: 'In the code, but not in the table' })).toHaveText(
    'the attribute pages of Book',
  );

  await playground.button('Write the skeleton').click();
  await expect.poll(() => playground.text()).toContain('self.title');
  await playground.toast.getByRole('button', { name: 'Undo' }).click();
  await playground.expectText(source);
  await playground.button('Read the table off the code').click();
  await expect(cell(page, 1, 'Attributes')).toHaveValue('pages: Entier');
  await expect(cell(page, 1, 'Responsibility')).toHaveValue('Is read');

  await playground.link('My programs').click();
  const file = await playground.download(() => playground.button('Download as a file').click());
  expect([file.name, file.buffer.toString()]).toEqual(['library.pseudo', source]);
});

test('a lesson asks which class plays a role whose name it does not know', async ({
  page,
  playground,
  lesson,
}) => {
  await lesson.open('citadelles/hierarchie-des-cartes');
  await paste(
    cell(page, 1, 'Class'),
    'Class\tParent\tAbstract\tObjects\nQuartier\tCard\t\t\nCard\t\tyes\t\nMask\tCard\t\tKing',
  );
  await expect(diagram(page)).toContainText('Mask');
  await lesson.check();
  await lesson.verdict.getByRole('combobox').selectOption('Mask');
  await playground.button('That is the one').click();
  await expect(lesson.verdict).toContainText('Well done');

  await page
    .locator('ap-lesson-text')
    .getByRole('button', { name: /solution/i })
    .click();
  await expect(playground.dialog.getByRole('rowheader')).toHaveText([
    'Quartier',
    'Card',
    'Mask',
    'Carte',
    'Quartier',
    'Personnage',
  ]);
  await page.keyboard.press('Escape');

  await playground.button('Take back the choice of “Mask”').click();
  await lesson.check();
  await expect(lesson.verdict.getByRole('combobox')).toBeVisible();
  await playground.button('Open as a project of my own').click();
  await expect(playground.button('Write the skeleton')).toBeEnabled();
  await expectNames(page, ['Quartier', 'Card', 'Mask']);
});

test('an import asks about a column, and a rubric is told which class and method are meant', async ({
  page,
  playground,
  lesson,
}) => {
  await lesson.open('citadelles/tableau-des-regroupements');
  const rows = [
    'Classe;Parent;Attributs;Sait faire',
    'Réserve;Pioche;;secouer(graine: Entier), prendre() -> Quartier, poser(q: Quartier)',
    'Main;;;prendre(q: Quartier), poser(q: Quartier)',
    'Cité;;;poser(q: Quartier), estPrésent(q: Quartier) -> Booléen, taille() -> Entier',
    'Personnages;;;prendre() -> Personnage, cacher(), recommencer()',
    'Total;;;11',
  ];
  await paste(cell(page, 1, 'Class'), rows.join('\n'));
  await expect(playground.dialog).toContainText('Row 6 (“Total”) is a total');
  const column = playground.dialog.getByRole('combobox', { name: /^Sait faire/ });
  await column.selectOption('Layer');
  await playground.dialog.getByRole('button', { name: 'Import' }).click();
  await expect(playground.dialog).toContainText('is not a layer');
  await column.selectOption('Methods');
  await playground.dialog.getByRole('button', { name: 'Import' }).click();
  await expect(cell(page, 2, 'Methods')).toHaveValue('prendre(q: Quartier)\nposer(q: Quartier)');

  await lesson.check();
  await playground.button('Which class is which').click();
  const deck = playground.dialog.getByRole('combobox', { name: /new districts come from/ });
  await expect(deck).toHaveValue('Pioche');
  await deck.selectOption('Réserve');
  await playground.button('Check again').click();
  await lesson.verdict
    .getByRole('combobox', { name: /the method under another name/ })
    .selectOption('secouer');
  await playground.button('That is the one').click();
  await expect(lesson.verdict).toContainText('Well done');
});
