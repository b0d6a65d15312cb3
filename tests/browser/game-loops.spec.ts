import { expect, test as base } from './support/playground.ts';
import { startStaticHost } from './support/static-host.ts';

const test = base.extend<{ isolated: boolean; site: string }>({
  isolated: [true, { option: true }],
  site: async ({ isolated, baseURL }, use) => {
    const host = isolated ? undefined : await startStaticHost();
    await use(host?.url ?? baseURL);
    await host?.close();
  },
});

const ASKING_LOOP = `let typed = '';
AscultaTaste((ev) => Mesaj((typed += TastaApasata(ev))));
Scrie('start');
while (typed.length < 8) Pauza(150);
Scrie(Alege('Again?', ['yes', 'no']), Alege('Sure?', ['quite', 'hardly']));
while (true) Pauza(150);`;

const COUNTING = `let frames = 0, keys = 0;
AscultaTaste(() => keys++);
function frame() { Pauza(500); frames++; Mesaj(frames >= 3 && keys >= 3 ? 'moving' : frames); }`;

/** Presses a key again and again until the page is left, as a held key or a quick finger does. */
function keepPressing(playground, key: string, everyMs: number) {
  return playground.game.evaluate(
    (game, [key, everyMs]) => {
      const press = () => game.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
      setInterval(press, everyMs);
    },
    [key, everyMs],
  );
}

test.use({ simpleEditor: true });

// The keys never stop, so a clock that they hold up fails these however long the test waits.
base.describe('over plain http, while keys come faster than the pause', () => {
  const open = async (playground, baseURL, address) => {
    await playground.open(`${baseURL.replace('127.0.0.1', 'classroom.test')}${address}`);
    expect(await playground.page.evaluate(() => crossOriginIsolated)).toBe(false);
  };

  base('Snake starts and moves on, in one Worker', async ({ page, playground, baseURL }) => {
    await open(playground, baseURL, '#/gallery/sarpe/code');
    await expect(playground.status).toHaveText(/The game has the keys/);
    const worker = await page.locator('ap-stage').evaluateHandle((stage) => stage.runner.run.worker);
    await keepPressing(playground, 'ArrowUp', 33);
    await expect(playground.caption).toContainText('Apples');
    await expect.poll(async () => (await playground.rows()).join('\n')).toMatch(/#.{10}V.{10}V/s);
    expect(
      await page.locator('ap-stage').evaluate((stage, first) => stage.runner.run.worker === first, worker),
    ).toBe(true);
  });

  base('a game moves on even where its wait blocks', async ({ playground, baseURL }) => {
    await open(playground, baseURL, '#/new');
    await playground.play(`${COUNTING}\nwhile (true) [1].forEach(frame);`);
    await keepPressing(playground, 'a', 333);
    await expect(playground.caption).toHaveText('moving', { timeout: 30_000 });
  });

  base("a game moves on where its wait is in the learner's function", async ({ playground, baseURL }) => {
    await open(playground, baseURL, '#/new');
    await playground.play(`${COUNTING}\nwhile (true) frame();`);
    await keepPressing(playground, 'a', 333);
    await expect(playground.caption).toHaveText('moving', { timeout: 30_000 });
  });
});

for (const [where, isolated] of [
  ['under aprinde serve', true],
  ['from a folder of a static host with no special headers', false],
] as const) {
  test.describe(where, () => {
    test.use({ isolated });

    test('Snake answers the arrows, and a game loop misses no quick key and no answer', async ({
      page,
      playground,
      site,
    }) => {
      await playground.open(`${site}#/gallery/sarpe/code`);
      expect(await page.evaluate(() => crossOriginIsolated)).toBe(isolated);
      await expect(playground.caption).toHaveText('Press an arrow to start.');
      await expect(playground.status).toHaveText(/The game has the keys/);
      const rows = async () => (await playground.rows()).join('\n');
      await page.keyboard.press('ArrowUp');
      await expect.poll(rows, { intervals: [50] }).toMatch(/#.{10}V.{10}V/s);
      await page.keyboard.press('ArrowLeft');
      await expect.poll(rows, { intervals: [50] }).toContain('#VV');

      await playground.play(ASKING_LOOP);
      await page.keyboard.type('abcdefgh');
      await expect(playground.caption).toHaveText('abcdefgh');
      await page.getByRole('group', { name: 'Again?' }).getByRole('button', { name: 'no' }).click();
      await expect(page.getByRole('group', { name: 'Sure?' })).toBeVisible();
      await page.keyboard.press('1');
      await expect(playground.console).toHaveText('start no quite');
      await page.keyboard.type('ij', { delay: 20 });
      await expect(playground.caption).toHaveText('abcdefghij');
      await expect(playground.console).toHaveText('start no quite');
    });
  });
}
