import type { Locale } from '../../../platform/i18n/locale.ts';
import { locale } from '../../../platform/ui/settings.ts';

type Monaco = typeof import('./monaco.ts');

/** Monaco's own words by number. Where one is missing, Monaco uses its English. */
type Words = readonly string[];

const host = globalThis as { _VSCODE_NLS_MESSAGES?: Words };
let french: Words | undefined;

async function wordsIn(language: Locale): Promise<Words | undefined> {
  if (language === 'en') return undefined;
  if (language === 'ro') return (await import('./monaco-romanian.ts')).romanianWords();
  // This module exports nothing: it sets the global, the first time only.
  await import('monaco-editor/nls/lang/fr');
  french ??= host._VSCODE_NLS_MESSAGES;
  return french;
}

async function chooseWords(): Promise<void> {
  const language = locale.value;
  // An editor with a few English tooltips is better than no editor.
  const words = await wordsIn(language).catch(() => undefined);
  if (language !== locale.value) return chooseWords();
  host._VSCODE_NLS_MESSAGES = words;
}

/** Puts Monaco's files into the browser's cache, and runs none of them. The build lists them in the page. */
export async function fetchMonaco(): Promise<void> {
  const files = document.querySelectorAll<HTMLMetaElement>('meta[name="monaco-file"]');
  await Promise.all(
    Array.from(files, async ({ content: address }) => {
      const response = await fetch(address);
      if (!response.ok) throw new Error(`${address} answered ${response.status}.`);
      await response.blob();
    }),
  );
}

let started: Monaco | undefined;
let isGivenUp = false;

/** Until the page is loaded again, the simple editor serves. */
export function giveUpMonaco(): void {
  started = undefined;
  isGivenUp = true;
}

/** Monaco, if it is ready for use. */
export function startedMonaco(): Monaco | undefined {
  return started;
}

/** Running Monaco's code holds up the page, so it is done in two parts, and each waits for `pause`. */
export async function startMonaco(pause: () => Promise<void>): Promise<Monaco> {
  if (isGivenUp) throw new Error('Monaco does not work in this browser.');
  // Monaco reads the labels of its find box and menus once, as it starts.
  await chooseWords();
  await pause();
  await import('./monaco-core.ts');
  await pause();
  started = await import('./monaco.ts');
  return started;
}
