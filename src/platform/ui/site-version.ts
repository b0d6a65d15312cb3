import { Signal } from './signal.ts';

/** A newer version than this tab's: one that waits to be asked for, or one that has replaced this tab's files. */
export type Update = { readonly kind: 'ready'; readonly apply: () => void } | { readonly kind: 'needed' };

export const update = new Signal<Update | undefined>(undefined);

/** The name of the page's script holds a hash, which changes with any part of the site that the script can load. */
function scriptOf(page: Document): string | null | undefined {
  return page.querySelector('script[src*="assets/index-"]')?.getAttribute('src');
}

/** Finds out whether a reload would bring another version. If so, the parts that this tab has yet to load may be gone. */
export async function checkVersion(): Promise<void> {
  try {
    const response = await fetch(location.pathname, { cache: 'no-store' });
    const script = scriptOf(new DOMParser().parseFromString(await response.text(), 'text/html'));
    if (script && script !== scriptOf(document)) update.value = { kind: 'needed' };
  } catch {
    // With no network there is nothing newer to be had.
  }
}

export function watchVersion(): void {
  addEventListener('vite:preloadError', () => void checkVersion());
  document.addEventListener('visibilitychange', () => document.hidden || void checkVersion());
}
