import { createHash } from 'node:crypto';
import { build, normalizePath, type Plugin, type Rolldown } from 'vite';
import type { PlayerPage } from '../src/features/play/game-file.ts';
import { browserCheckScript, oldBrowserNotice } from './browser-check-plugin.ts';
import { BUILD_TARGET } from './browsers/floor.js';
import { sandboxPlugins } from './vite-plugins.ts';

const MODULE = 'virtual:standalone-player';
const FOLDER = 'src/features/play';

const embeddedWorkers: Plugin = {
  name: 'embedded-workers',
  enforce: 'pre',
  load: (id) =>
    normalizePath(id).endsWith('/src/runs/browser/live-pool.ts')
      ? "export * from '../../features/play/embedded-workers.ts';"
      : null,
};

async function buildPlayer(): Promise<PlayerPage> {
  const [{ output }] = (await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    plugins: [...sandboxPlugins(), embeddedWorkers],
    build: {
      write: false,
      target: BUILD_TARGET,
      lib: { entry: `${FOLDER}/ap-standalone-game.ts`, formats: ['iife'], name: 'player' },
    },
  })) as [Rolldown.RolldownOutput];
  const [{ code }, styles, ...others] = output;
  if (styles?.type !== 'asset' || others.length > 0)
    throw new Error('The player of an exported game must be one script and one style sheet.');
  // These would end the script's element, or hide its end.
  const script = code.replace(/<(?=\/script|!--)/gi, '\\x3C');
  const browserCheck = await browserCheckScript();
  // Line ends are hashed as the browser reads them.
  const scriptHashes = [browserCheck, script].map(
    (text) => `sha256-${createHash('sha256').update(text.replaceAll('\r\n', '\n')).digest('base64')}`,
  );
  return { script, browserCheck, scriptHashes, notice: oldBrowserNotice(), style: String(styles.source) };
}

/** Builds the page of an exported game. The engine and its Worker are not in it: the site has those already. */
export function standalonePlayer(): Plugin {
  return {
    name: 'standalone-player',
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    async load(id) {
      if (id !== `\0${MODULE}`) return null;
      // `vite dev` does not bundle the Worker, so an export fails there, and says so.
      if (this.environment.mode === 'dev') return 'export default "standalone-player.json";';
      const source = JSON.stringify(await buildPlayer());
      const file = this.emitFile({ type: 'asset', name: 'standalone-player.json', source });
      return `export default import.meta.ROLLUP_FILE_URL_${file};`;
    },
  };
}
