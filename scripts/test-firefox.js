import { requireFirefox, requireGeckodriver } from './setup/browser.js';
import { build, buildIsCurrent } from './setup/build.js';
import { runVitest } from './setup/commands.js';
import { ensureDependencies } from './setup/dependencies.js';
import { requireSupportedNode } from './setup/node-version.js';
import { announce, PROJECT_ROOT, runScript } from './setup/script.js';

runScript(async () => {
  requireSupportedNode();
  requireFirefox();
  requireGeckodriver();
  await ensureDependencies();
  if (!buildIsCurrent(PROJECT_ROOT)) await build();
  announce('Browser tests in Firefox');
  return runVitest(['--config', 'tests/firefox/vitest.config.ts', ...process.argv.slice(2)]);
});
