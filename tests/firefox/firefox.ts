import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Driver, Options, ServiceBuilder } from 'selenium-webdriver/firefox.js';
import { afterAll, expect, onTestFinished } from 'vitest';
import { requireFirefox, requireGeckodriver } from '../../scripts/setup/browser.js';
import { Tab } from './tab.ts';

export const downloads = mkdtempSync(join(tmpdir(), 'aprinde-firefox-'));
const SCREENSHOTS = 'test-results/firefox';

const PREFERENCES = {
  // Keeps the browser from calling its maker's servers.
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
  'network.dns.disabled': true,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.proxy.type': 0,
  'network.trr.mode': 5,
  'dom.push.connection.enabled': false,
  'browser.region.network.url': '',
  'app.normandy.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  // The driver turns this off, and an exported game must play with it on.
  'security.fileuri.strict_origin_policy': true,
  // The ordinary cache would hide a file that the service worker lacks.
  'browser.cache.disk.enable': false,
  'browser.cache.memory.enable': false,
  'browser.download.folderList': 2,
  'browser.download.dir': downloads,
  'browser.download.alwaysOpenPanel': false,
  'intl.accept_languages': 'en-GB',
};

afterAll(() => rmSync(downloads, { recursive: true, force: true }));

// Playwright needs its own patched Firefox, and Puppeteer a newer one. WebDriver drives the one that a school has.
function startFirefox() {
  const options = new Options().setBinary(requireFirefox()).addArguments('-headless').enableBidi();
  for (const [name, value] of Object.entries(PREFERENCES)) options.setPreference(name, value);
  const service = new ServiceBuilder(requireGeckodriver())
    // Without this, Firefox ignores the preference about its settings server.
    .setEnvironment({ ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: '1' });
  return Driver.createSession(options, service.build());
}

/** A browser with storage of its own. An uncaught error or a breach of the content policy fails the test. */
export async function openTab(url: string) {
  const driver = startFirefox();
  const trouble = [];
  onTestFinished(async () => {
    await driver.quit();
    expect(trouble).toEqual([]);
  });
  await driver.script().addJavaScriptErrorHandler(({ text }) => trouble.push(text));
  const tab = new Tab(driver);
  await tab.resize(1366, 680);
  await driver.get(url);
  return tab;
}

export async function saveScreenshot(tab: Tab, name: string) {
  mkdirSync(SCREENSHOTS, { recursive: true });
  writeFileSync(join(SCREENSHOTS, `${name}.png`), await tab.driver.takeScreenshot(), 'base64');
}
