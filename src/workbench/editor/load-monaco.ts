import type { Locale } from '../../platform/i18n/locale.ts';
import { locale } from '../../platform/ui/settings.ts';

/** Monaco's own words by number. Where one is missing, Monaco uses its English. */
type Words = readonly string[];

const host = globalThis as { _VSCODE_NLS_MESSAGES?: Words };
let french: Words | undefined;

async function wordsIn(language: Locale): Promise<Words | undefined> {
  if (language === 'en') return undefined;
  if (language === 'ro') return (await import('./monaco-romanian.ts')).romanianWords();
  // This module exports nothing: it sets the global, the first time only.
  await import('monaco-editor/nls/lang/fr');
  return (french ??= host._VSCODE_NLS_MESSAGES);
}

async function chooseWords(): Promise<void> {
  const language = locale.value;
  // An editor with a few English tooltips is better than no editor.
  const words = await wordsIn(language).catch(() => undefined);
  if (language !== locale.value) return chooseWords();
  host._VSCODE_NLS_MESSAGES = words;
}

/** Monaco reads the labels of its find box and menus once, as it loads, so its words must be chosen first. */
export async function loadMonaco(): Promise<typeof import('./monaco.ts')> {
  await chooseWords();
  return import('./monaco.ts');
}
