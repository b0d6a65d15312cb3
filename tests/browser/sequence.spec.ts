import { expect, test } from './support/playground.ts';

const PROGRAM = `class Till { take(price) { return price * 2; } }
class Shop {
  constructor() { this.till = new Till(); }
  sell(thing) { return this.till.take(3); }
}
const shop = new Shop();
shop.sell('<b>tea</b>');`;

test.use({ simpleEditor: true });

test('a message of the sequence diagram leads to its moment, and the diagram is exported', async ({
  page,
  playground,
}) => {
  await playground.open();
  await playground.setText(PROGRAM);
  await playground.button('Debug').click();
  await playground.button('Sequence').click();
  const current = page.getByRole('region', { name: 'Sequence diagram' }).locator('[aria-current]');

  await playground.button('program to shop: sell("<b>tea</b>")').click();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(current).toHaveAccessibleName('shop to Till: take(3)');
  await expect(page.getByRole('group', { name: 'Variables' })).toContainText(/price\s*3/);
  await playground.button('One level less').click();
  await expect(current).toHaveAccessibleName(/sell/);

  await playground.button('Export the diagram').click();
  const file = await playground.download(() => playground.button('Download as SVG').click());
  expect(file.buffer.toString()).toContain('sell(&#34;&#60;b&#62;tea');
  await playground.button('Close the diagram').click();
  await expect(playground.button('Sequence')).toBeFocused();
});
