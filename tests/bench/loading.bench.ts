import { expect, test } from 'vitest';
import { openSite } from './support/browser.ts';
import { percentile, report } from './support/measure.ts';

const LESSON = '#/lesson/x-si-0/miscare';
const ROUNDS = 5;
const NETWORK = { offline: false, latency: 20, downloadThroughput: 10e6 / 8, uploadThroughput: 10e6 / 8 };

/** In the page: presses Run and types as soon as it can, and logs when each thing was first drawn. It polls nothing. */
function watchLoading() {
  const [found, drawn] = [new Set(), {}];
  let longestTask = 0;
  new PerformanceObserver((tasks) => {
    for (const { startTime, duration } of tasks.getEntries())
      if (startTime > drawn.typed) longestTask = Math.max(longestTask, duration);
  }).observe({ type: 'longtask' });
  const note = (name, isThere) => {
    if (!isThere || found.has(name)) return false;
    found.add(name);
    requestAnimationFrame(() =>
      setTimeout(() => {
        drawn[name] = performance.now();
        if (Object.keys(drawn).length === 4) console.info(JSON.stringify({ ...drawn, longestTask }));
      }),
    );
    return true;
  };
  // The space counts once the work holds it, and it is drawn.
  const type = (field) => {
    const { session } = document.querySelector('ap-code-editor');
    const before = session.content.source;
    session.subscribe(
      () => note('typed', session.content.source.length === before.length + 1) && field.blur(),
    );
    session.editor.focus();
    document.execCommand('insertText', false, ' ');
  };
  new MutationObserver(() => {
    const field = document.querySelector('.cm-content');
    if (field && !found.has(field)) {
      found.add(field);
      setTimeout(() => type(field));
    }
    note('editor', document.querySelector('.view-line'));
    if (!note('text', document.querySelector('ap-lesson-text .prose'))) return;
    setTimeout(() => {
      const { runner } = document.querySelector('ap-stage');
      runner.subscribe(() => note('lit', runner.latest.screen.points.some(Boolean)));
      document.querySelector('.pane.work .toolbar button').click();
    });
  }).observe(document, { childList: true, subtree: true });
}

test('from a cold start at 10 Mbit/s and a processor slowed 4×, a lesson is readable in 1.5 s and can be run and typed in within 3 s', async () => {
  const newProfile = await openSite();
  const rounds = [];
  // The first round only warms the server and the disk's cache.
  for (let round = 0; round <= ROUNDS; round++) {
    const { page } = await newProfile();
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Network.enable');
    await devtools.send('Network.emulateNetworkConditions', NETWORK);
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
    await page.addInitScript(watchLoading);
    const logged = page.waitForEvent('console', {
      predicate: (message) => message.type() === 'info',
      timeout: 90_000,
    });
    await page.goto(LESSON, { waitUntil: 'commit' });
    const seen = JSON.parse((await logged).text());
    if (round > 0) rounds.push(seen);
    await page.close();
  }
  const median = (name) =>
    Math.round(
      percentile(
        rounds.map((seen) => seen[name]),
        50,
      ),
    );
  report('Cold start of a lesson, median ms', {
    readable: median('text'),
    'Run has lit the screen': median('lit'),
    'can type': median('typed'),
    'Monaco has taken over': median('editor'),
    'longest task while Monaco starts': median('longestTask'),
  });
  expect.soft(median('text')).toBeLessThan(1500);
  expect.soft(Math.max(median('lit'), median('typed'))).toBeLessThan(3000);
});
