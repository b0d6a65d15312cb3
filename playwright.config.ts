import { defineConfig } from '@playwright/test';
import { requireBrowser } from './scripts/setup/browser.js';

/** With a port each, several people can run the tests in one folder at once. */
function testPort(setting = '4791'): number {
  const port = Number(setting);
  if (Number.isInteger(port) && port >= 1 && port <= 65535) return port;
  throw new Error(`APRINDE_TEST_PORT must be a port from 1 to 65535, not "${setting}".`);
}

const UNWANTED_FEATURES = [
  // Chromium builds these hidden pages for each new profile, which costs every test half a second.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'InitialWebUI',
  'WebUIReloadButton',
  'SpareRendererForSitePerProcess',
  // This list replaces Playwright's own, so what matters of that one is repeated.
  'AimEnabled',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
];

const port = testPort(process.env.APRINDE_TEST_PORT);
const baseURL = `http://127.0.0.1:${port}/`;

export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '*.spec.ts',
  outputDir: `test-results/${port}`,
  forbidOnly: Boolean(process.env.CI),
  retries: 0,
  workers: 2,
  reporter: 'list',
  // Generous, because a slow or busy computer must reach the same verdict.
  timeout: 300_000,
  expect: { timeout: 20_000, toPass: { timeout: 60_000 } },
  use: {
    baseURL,
    viewport: { width: 1366, height: 768 },
    locale: 'en-GB',
    // Only the tests of offline use should pay for copying the whole site.
    serviceWorkers: 'block',
    screenshot: 'only-on-failure',
    actionTimeout: 30_000,
    launchOptions: {
      executablePath: requireBrowser(),
      // Keeps the browser from calling its maker's servers.
      args: [
        '--disable-gpu',
        '--disable-quic',
        '--no-first-run',
        '--disable-background-networking',
        '--disable-component-update',
        '--disable-sync',
        // Lets a test open its own loopback server as a school's plain http site.
        '--host-resolver-rules=MAP classroom.test 127.0.0.1',
        '--no-proxy-server',
        `--disable-features=${UNWANTED_FEATURES.join()}`,
      ],
    },
  },
  webServer: {
    command: `node dist-cli/aprinde.js serve --port ${port} --data test-results/${port}-data`,
    url: baseURL,
  },
});
