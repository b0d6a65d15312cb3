import { createHash } from 'node:crypto';
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import { build } from 'rolldown';
import type { Plugin } from 'vite';
import type { PrecacheEntry } from 'workbox-precaching';
import { isFetchedOnDemand } from '../src/app/offline/classroom-files.ts';
import { SITE_FILES_PATH } from '../src/app/offline/fetch-ahead.ts';
import { BUILD_TARGET } from './browsers/floor.js';
import { isCompressedCopy } from './compress-plugin.ts';

const SERVICE_WORKER = 'service-worker.js';

async function entryFor(site: string, url: string): Promise<PrecacheEntry> {
  // An asset's name holds its hash. With no revision, it may come from the browser's cache and not a second download.
  if (url.startsWith('assets/')) return { url, revision: null };
  const content = await readFile(join(site, url));
  return { url, revision: createHash('sha256').update(content).digest('hex').slice(0, 16) };
}

async function filesToKeep(site: string): Promise<PrecacheEntry[]> {
  const urls = (await readdir(site, { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile() && !isCompressedCopy(entry.name))
    .map(({ parentPath, name }) => relative(site, join(parentPath, name)).replaceAll(sep, '/'))
    // One file that a host refuses, as most do a hidden one, would fail the whole installation.
    .filter(
      (url) =>
        url !== SERVICE_WORKER && url !== SITE_FILES_PATH && !isFetchedOnDemand(url) && !/(^|\/)\./.test(url),
    );
  return Promise.all(urls.sort().map((url) => entryFor(site, url)));
}

/** Writes the service worker into a built site, with the list of all that the site holds. */
export async function writeServiceWorker(site: string): Promise<void> {
  const files = await filesToKeep(site);
  const SITE_FILES = JSON.stringify(files);
  const cacheable = files.filter(({ revision }) => revision === null).map(({ url }) => url);
  await writeFile(join(site, SITE_FILES_PATH), JSON.stringify(cacheable));
  await build({
    input: 'src/app/offline/service-worker.ts',
    transform: { target: BUILD_TARGET, define: { SITE_FILES, 'process.env.NODE_ENV': '"production"' } },
    output: { file: join(site, SERVICE_WORKER), format: 'iife', minify: true },
  });
}

export function serviceWorker(): Plugin {
  return {
    name: 'service-worker',
    writeBundle: ({ dir = 'dist' }) => writeServiceWorker(dir),
  };
}
