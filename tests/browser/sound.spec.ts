import { saveExport } from './support/exported-game.ts';
import { listenTo } from './support/hearing.ts';
import { expect, test } from './support/playground.ts';
import { choose } from './support/settings.ts';

const MUSIC = `Melodie('la la', 600000);
AscultaTaste(() => {
  for (let i = 1; i <= 500; i++) Sunet(880 + i / 1000, 600000);
});`;

test('a game is heard, never loud, until it is muted, stopped or left; and so is its export', async ({
  page,
  playground,
}) => {
  const ear = await listenTo(page);
  const mute = playground.button('Mute');
  await playground.open();
  await playground.play(MUSIC);
  await ear.expectPitch(440);
  await page.keyboard.press('a');
  await ear.expectPitch(880);
  expect((await ear.hear()).peak).toBeLessThan(1 / 3);

  await mute.click();
  await ear.expectSilence();
  await expect(playground.game).toBeFocused();
  await mute.click();
  await ear.expectPitch(880);
  await playground.stop();
  await ear.expectSilence();

  await test.step('the timeline leads to the sound', async () => {
    await playground.button('Debug').click();
    await page.locator('.timeline .sounds text').first().click();
    await expect(page.getByRole('slider')).toHaveAttribute('aria-valuetext', /a melody of 2 notes/);
    await ear.expectSilence();
  });

  await test.step('both editors play the melody, until it is stopped or the page is left', async () => {
    await playground.button('Play the melody').click();
    await ear.expectPitch(440);
    await playground.button('Stop the melody').click();
    await ear.expectSilence();
    await choose(playground, 'Simple editor');
    await expect(page.locator('.cm-editor')).toBeVisible();
    await playground.button('Play the melody').click();
    await ear.expectPitch(440);
    await playground.link('My programs').click();
    await ear.expectSilence();
    await page.goBack();
  });

  await playground.play();
  await ear.expectPitch(440);
  await playground.link('My programs').click();
  await ear.expectSilence();
  await page.goBack();
  await playground.play();
  await mute.click();
  await page.reload();
  await playground.play();
  await expect(mute).toHaveAttribute('aria-pressed', 'true');

  await page.goto(await saveExport(playground, () => playground.useTool('Export the game as a web page')));
  await mute.waitFor();
  await playground.game.click();
  await ear.expectPitch(440);
});

test('the reference is searched in the reader’s words, and Back returns to the search', async ({
  page,
  playground,
}) => {
  await page.goto('#/reference/Alege');
  await expect(page.getByRole('heading', { name: /^Alege\(/ })).toBeInViewport();
  await page.getByRole('searchbox').fill('colour');
  await expect(page.getByRole('article').first()).toHaveAccessibleName('Culoare');
  await expect(page.getByRole('listitem').filter({ hasText: 'PORTOCALIU' })).toBeVisible();
  await page.getByRole('searchbox').fill('even or odd?');
  const first = page.getByRole('article').first();
  await expect(first.getByRole('heading')).toHaveText('a % b');
  await first.getByRole('button', { name: 'Run the example' }).click();
  await playground.expectLit({ '5,5': 'R' });
  await first.getByRole('link', { name: 'Change it' }).click();
  await expect.poll(() => playground.text()).toContain('% 10');
  await page.goBack();
  await expect(page.locator('ap-reference-page').getByRole('searchbox')).toHaveValue('even or odd?');
});
