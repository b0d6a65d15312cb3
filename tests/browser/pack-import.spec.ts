import { examplePack } from '../../src/features/studio/model/example-pack.ts';
import { encodePackLink, writePackFile } from '../../src/packs/pack-file.ts';
import { expect, test } from './support/playground.ts';

const FIRST = examplePack('garden', 'en');

test('a pack from a link is added on request, and its next version keeps the answers', async ({
  page,
  playground,
}) => {
  await page.goto(`#/add/${encodePackLink(FIRST)}`);
  await playground.button('Add these lessons').click();
  await playground.link('Start learning').click();
  await playground.setText('// my answer');

  const second = {
    ...FIRST,
    'pack.yaml': FIRST['pack.yaml'].replace('version: 1', 'version: 2'),
    'grass/step.yaml': FIRST['grass/step.yaml'].replace('The grass', 'A lawn'),
  };
  const offer = async (buffer) => {
    await page.goto('#/');
    await playground.chooseFile({ name: 'garden.aprindepack', buffer }, () =>
      playground.button('I have a file from my teacher').click(),
    );
  };
  await offer(Buffer.from(writePackFile(second)).subarray(0, 900));
  await expect(playground.dialog).toContainText('cut short');
  await page.keyboard.press('Escape');
  await offer(Buffer.from(writePackFile(second)));
  await expect(playground.dialog).toContainText(
    'You already have “My lessons”, version 1. These are version 2',
  );
  await playground.button('Replace them').click();
  await expect(page).toHaveURL(/#\/pack\/garden/);
  await page.reload();
  await page.getByRole('link', { name: /A lawn/ }).click();
  await playground.expectText('// my answer');
});
