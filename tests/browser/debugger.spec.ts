import { readFileSync } from 'node:fs';
import { expect, test } from './support/playground.ts';
import { choose } from './support/settings.ts';
import { boxOf, lampPlace } from './support/places.ts';

const GAME = readFileSync(new URL('../fixtures/programs/x-si-0.js', import.meta.url), 'utf8');

function panels(page) {
  const screen = page.locator('ap-debug-screen ap-led-screen');
  return {
    controls: page.getByRole('region', { name: 'Debugger' }),
    state: page.getByRole('group', { name: 'Variables' }),
    calls: page.getByRole('list', { name: 'Call stack' }),
    words: page.locator('ap-debug-screen').getByRole('status'),
    corner: () => screen.evaluate((leds) => leds.screen.points[0]),
    ask: async (x, y) => page.mouse.click(...(await lampPlace(screen, x, y))),
  };
}

test.use({ simpleEditor: true });

test('a learner rewinds a won game, asks why a point is blue, and plays on to another end', async ({
  page,
  playground,
}) => {
  const { controls, state, calls, words, corner, ask } = panels(page);
  await playground.open();
  await playground.play(GAME);
  await page.keyboard.type('pspwdpspwdp');
  await expect.poll(async () => (await playground.rows())[0]).toBe('AAAAAAAAAA');

  await playground.button('Debug').click();
  await expect(controls).toContainText('At the end');
  await expect(controls.locator('.mark')).toHaveCount(11);
  // Back over X's winning move (wdp) and 0's move before it (sp).
  for (let key = 0; key < 5; key++) await playground.button('To the input before').click();
  await expect(state).toContainText(/moves\s*3/);
  await expect.poll(corner).toBe(5);

  await ask(6, 8);
  await expect(words).toHaveText(/makes the point \(6, 8\) blue\.\s+Last input: P/);
  await expect(calls.getByRole('listitem')).toHaveText([/onKey/, /draw/, /light/]);
  await expect(page.locator('.code-step')).toBeVisible();

  await playground.useTool('Find and replace');
  await page.keyboard.type("if (key == 'p'");
  await page.keyboard.press('Escape');
  await page.keyboard.press('F9');
  await playground.button('Back to a breakpoint').click();
  await expect(calls.getByRole('listitem')).toHaveText([/onKey/]);
  await playground.button('Step back').click();
  await expect(state).toContainText(/moves\s*2/);
  await expect(state.locator('mark')).toHaveCount(0);
  await playground.useTool('Set or remove a breakpoint');

  await playground.button('Play on from here').click();
  await expect(playground.status).toHaveText(/The game has the keys/);
  await page.keyboard.type('spsdpwp');
  await expect.poll(async () => (await playground.rows())[0]).toBe('VVVVVVVVVV');
});

test('a running game stops at a breakpoint, shows what changes, and goes on', async ({
  page,
  playground,
}) => {
  const { controls, state } = panels(page);
  await playground.open();
  await choose(playground, 'Simple editor', false);
  await playground.play(
    'let x = 1;\nAscultaTaste(() => {\n  x++;\n});\nwhile (true) { Aprinde(x, 1); Pauza(50); }',
  );
  const line = await boxOf(page.locator('.view-line', { hasText: 'x++' }));
  const margin = await boxOf(page.locator('.glyph-margin'));
  await page.mouse.click(margin.x + margin.width / 2, line.y + line.height / 2);
  await expect(page.locator('.code-breakpoint')).toBeVisible();
  await playground.game.press('a');
  await expect(state).toContainText(/x\s*1/);
  await playground.button('Step').click();
  await expect(state.locator('mark')).toHaveText('2');
  await playground.button('Continue to a breakpoint').click();
  await expect(controls).toBeHidden();
  await playground.expectLit({ '1,1': '#', '2,1': '#' });
});

test('an error opens in the debugger, and slow motion and the timeline move through the run', async ({
  page,
  playground,
}) => {
  const { controls, state, words } = panels(page);
  await playground.open();
  await playground.run('const m = Matrice(2, 2);\nfor (let i = 0; i <= 2; i++) {\n  m[i][0] = 7;\n}');
  await playground.button('Open in the debugger').click();
  await expect(state).toContainText(/i\s*2/);
  await expect(state.getByRole('cell', { name: '7' })).toHaveCount(2);
  await expect(words).toContainText('Line 3');
  await page.getByRole('slider', { name: 'Timeline' }).fill('0');
  await expect(controls).toContainText('Step 1 of');
  await page.getByRole('combobox', { name: 'Speed of the slow motion' }).selectOption('Fast');
  await playground.button('Slow motion').click();
  await expect(controls).toContainText('At the end');
  await playground.editor.press('x');
  await expect(controls).toBeHidden();
});

test('a failed check opens in the debugger', async ({ page, playground }) => {
  await playground.open('#/lesson/x-si-0/joc-complet');
  await playground.setText(GAME.replace('column < 2', 'column < 1'));
  await playground.button('Check').click();
  await playground.button('Open in the debugger').click();
  const { calls, words } = panels(page);
  await expect(calls).toContainText('onKey');
  await expect(words).toContainText('Last input: D');
});

test('every question about a point is about the screen that was first asked about', async ({
  page,
  playground,
}) => {
  const { controls, words, ask } = panels(page);
  await playground.open();
  await playground.run('Aprinde(1, 1, ROSU);\nAprinde(2, 2, VERDE);');
  await playground.expectLit({ '1,1': 'R', '2,2': 'V' });
  await playground.button('Debug').click();
  await expect(controls).toContainText('Step 1 of 2');
  await page.getByRole('slider', { name: 'Timeline' }).fill('2');
  await expect(controls).toContainText('At the end');
  await ask(1, 1);
  await ask(1, 1);
  await ask(2, 2);
  await expect(words).toHaveText(/makes the point \(2, 2\) green/);
  await ask(1, 1);
  await expect(words).toHaveText(/makes the point \(1, 1\) red/);
  await ask(5, 5);
  await expect(words).toContainText('no statement');
  await expect(controls).toContainText('At the end');
});

test('a game outlives an edit, a syntax error and a new run, and is replayed on the new code', async ({
  page,
  playground,
}) => {
  const { controls, state, words } = panels(page);
  const game = (change) => `let x = 0;\nAscultaTaste(() => Mesaj(${change}));`;
  const replay = playground.button('Replay the same moves on the new code');
  await playground.open();
  await playground.play(game('x += 1'));
  await page.keyboard.type('abc');
  await expect(playground.caption).toHaveText('3');
  await expect(replay).toBeHidden();

  await playground.setText(game('x +='));
  await replay.click();
  await expect(controls).toContainText('The program cannot start');
  await expect(words).toContainText('Line 2');
  await expect(playground.button('Step')).toBeHidden();

  await playground.play(game('x += 10'));
  await playground.stop();
  await replay.click();
  await expect(state).toContainText(/x\s*30/);
  await playground.button('Leave the debugger').click();
  await playground.button('Debug').click();
  await expect(state).toContainText(/x\s*30/);
  await playground.button('Play on from here').click();
  await expect(playground.status).toHaveText(/The game has the keys/);
  await page.keyboard.type('d');
  await expect(playground.caption).toHaveText('40');
});
