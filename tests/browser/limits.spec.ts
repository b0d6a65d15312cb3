import { expect, test, type Playground } from './support/playground.ts';

async function expectGoodRun(playground: Playground) {
  await playground.run('Aprinde(2, 3, VERDE);');
  await playground.expectLit({ '2,3': 'V' });
  await expect(playground.status).toHaveText('The program has finished.');
  await expect(playground.console.getByRole('alert')).toHaveText('');
}

test.use({ simpleEditor: true });

test.beforeEach(({ playground }) => playground.open());

test('a program that computes on and on shows that it is busy, and can be stopped', async ({
  playground,
}) => {
  await playground.run(
    'Aprinde(1, 1, ROSU);\nfor (let i = 0; i < 3; i++) {}\nfor (let n = 0; n < 1e14; n++) {}',
  );
  await expect(playground.status).toHaveText(/The loop on line 3 is still going round/);
  await playground.expectLit({ '1,1': 'R' });
  await playground.stop();
  await expectGoodRun(playground);

  await playground.run('let y = 1;\nwhile (y < 11) { Aprinde(3, y); }');
  await expect(playground.console).toContainText('line 2 does not end, because y never changes');
  await playground.expectLit({ '3,1': '#' });

  await playground.run('Array.prototype.indexOf.call({length: 2**40}, 1)');
  await expect(playground.status).toHaveText(/still computing/);
  await playground.stop();
  await expect(playground.status).toHaveText('You stopped the program.');
  await expectGoodRun(playground);
});

test('a program past a limit is told which, and the next one runs', async ({ playground }) => {
  for (const [source, message] of [
    ['function f() { f(); }\nf();', 'The function f called itself until it reached the limit'],
    ['const all = [];\nwhile (true) all.push(Vector(100000));', 'filled all of its memory, 64 MB'],
    [`// ${'x'.repeat(1024 * 1024)}`, 'The program is over 1 MB'],
    [`${'['.repeat(20_000)}${']'.repeat(20_000)}`, 'too many levels, one inside another'],
  ]) {
    await test.step(message, async () => {
      await playground.run(source);
      await expect(playground.console.getByRole('alert')).toContainText(message);
      await expectGoodRun(playground);
    });
  }
});

test('the console counts the lines that it hides, and keeps values as they were printed', async ({
  playground,
}) => {
  await playground.run('for (let i = 1; i <= 100000; i++) Scrie(i);');
  await expect(playground.status).toHaveText('The program has finished.');
  await expect(playground.console).toHaveText(
    /^\s*1\s2\s.*\s500\s*… 99,?000 lines hidden …\s*99501\s.*\s100000\s*$/s,
  );

  await playground.run('const m = Matrice(2, 2);\nScrie(m);\nm[0][0] = 7;\nScrie(m);');
  await expect(playground.console).toHaveText(/^\D*0\D+0\D+0\D+0\D+7\D+0\D+0\D+0\D*$/);
});

test('on a processor slowed 6×, neither 200 redraws nor a minute’s 600 frames, played fast, are called endless', async ({
  page,
  playground,
}) => {
  await playground.setText(`function fill(colour) {
  for (let x = 1; x <= 10; x++) for (let y = 1; y <= 10; y++) Aprinde(x, y, colour);
}
for (let n = 0; n < 200; n++) fill(n % 2 ? ROSU : GRI);
let frame = 0;
Animeaza(() => {
  fill(++frame % 2 ? GALBEN : VERDE);
  if (frame === 600) Animeaza();
}, 4);`);
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: 6 });
  await playground.run();
  await expect(playground.status).toHaveText('The program has finished.', { timeout: 60_000 });
  await playground.expectRows(Array(10).fill('VVVVVVVVVV'));
});

test('a game that waits for a key in a tab made to seem hidden is not called endless', async ({
  page,
  playground,
}) => {
  // The timer is longer than a program may compute before it is called busy.
  await playground.play(`AscultaTaste((ev) => {
    if (TastaApasata(ev) === 't') setTimeout(() => Mesaj('Still waiting'), 3000);
    else Aprinde(1, 1);
  });`);
  // Playwright keeps every tab visible, so the page gets only the signs of hiding: the event, and no frames.
  const tab = await playground.status.evaluateHandle((status) => {
    const { requestAnimationFrame } = window;
    const heldFrames = [];
    const said = new Set([status.textContent.trim()]);
    const changes = { subtree: true, childList: true, characterData: true };
    new MutationObserver(() => said.add(status.textContent.trim())).observe(status, changes);
    const become = (state) => {
      Object.defineProperty(document, 'hidden', { value: state === 'hidden', configurable: true });
      Object.defineProperty(document, 'visibilityState', { value: state, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    };
    window.requestAnimationFrame = (draw) => heldFrames.push(draw);
    become('hidden');
    return {
      show() {
        window.requestAnimationFrame = requestAnimationFrame;
        become('visible');
        for (const draw of heldFrames) requestAnimationFrame(draw);
        return [...said];
      },
    };
  });
  await page.keyboard.press('t');
  await expect(playground.caption).toHaveText('Still waiting');
  expect(await tab.evaluate(({ show }) => show())).toEqual([
    expect.stringContaining('The game has the keys'),
  ]);
  await page.keyboard.press('a');
  await playground.expectLit({ '1,1': '#' });
});
