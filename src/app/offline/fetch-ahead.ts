import { isGameMoving } from '../../platform/ui/game-motion.ts';

export const SITE_FILES_PATH = 'site-files.json';

const LOOK_EVERY_MS = 1000;

/** Where there is no service worker, fills the browser's cache, one file at a time so that the page's own come first. */
export async function fetchAhead(): Promise<void> {
  const urls = (await (await fetch(SITE_FILES_PATH)).json()) as string[];
  for (const url of urls) {
    while (isGameMoving()) await new Promise((resolve) => setTimeout(resolve, LOOK_EVERY_MS));
    await (await fetch(url, { priority: 'low' })).blob();
  }
}
