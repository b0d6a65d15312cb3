import { mkdirSync, writeFileSync } from 'node:fs';
import { examplePack } from '../../src/features/studio/model/example-pack.ts';
import { encodePackLink, writePackFile } from '../../src/packs/pack-file.ts';
import { expect, test } from './support/playground.ts';
import { startServe } from './support/serve.ts';

const FIRST = examplePack('garden', 'en');

test.use({ simpleEditor: true });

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

test('the higher version wins, whether it was imported or is served', async ({
  page,
  playground,
}, testInfo) => {
  const edition = (version, title) => ({
    ...FIRST,
    'pack.yaml': FIRST['pack.yaml'].replace('version: 1', `version: ${version}`).replace('My lessons', title),
  });
  const folder = testInfo.outputPath('packs');
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}/z.aprindepack`, writePackFile(edition(1, 'Served')));
  const server = await startServe('--packs', folder);
  const offer = (files) => page.goto(`${server.url}#/add/${encodePackLink(files)}`);
  try {
    await offer(edition(1, 'Imported'));
    await expect(page.getByText('the same version number, but their content differs')).toBeVisible();
    await playground.button('Replace them').click();
    await expect(page.getByText('The site has different ones with the same version number')).toBeVisible();

    writeFileSync(`${folder}/a.aprindepack`, writePackFile(edition(2, 'Newer')));
    await expect.poll(async () => (await fetch(`${server.url}packs/garden.json`)).text()).toContain('Newer');
    await page.reload();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Newer');

    await offer(edition(1, 'Imported'));
    await expect(page.getByText('You already have a newer version')).toBeVisible();
    await expect(page.locator('.pack-offer').getByRole('button')).toHaveText(['Keep the ones I have']);
  } finally {
    await server.close();
  }
});
