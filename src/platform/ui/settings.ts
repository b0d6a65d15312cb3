import { isLocale, pickLocale, type Locale } from '../i18n/locale.ts';
import { say, translate, type Message, type Phrase, type ValuesFor } from '../i18n/message.ts';
import { Signal } from './signal.ts';

export type Theme = 'light' | 'dark';
export type EditorKind = 'full' | 'plain';

const PREFIX = 'aprinde.v1.setting.';
const LARGE_TEXT_SCALE = 1.25;

export function recall(name: string): string | null {
  try {
    return localStorage.getItem(PREFIX + name);
  } catch {
    return null;
  }
}

export function remember(name: string, value: string): void {
  try {
    localStorage.setItem(PREFIX + name, value);
  } catch {
    // A setting that cannot be stored still holds until the page is closed.
  }
}

/** A setting is stored only once the user changes it, so that until then it follows the browser. */
export function setting<T extends string>(name: string, read: (stored: string | null) => T): Signal<T> {
  const signal = new Signal(read(recall(name)));
  signal.subscribe(() => remember(name, signal.value));
  return signal;
}

export const locale = setting<Locale>('language', (stored) =>
  isLocale(stored) ? stored : pickLocale(navigator.languages),
);

export const theme = setting<Theme>('theme', (stored) => {
  if (stored === 'light' || stored === 'dark') return stored;
  return matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
});

export const editorKind = setting<EditorKind>('editor', (stored) => {
  if (stored === 'full' || stored === 'plain') return stored;
  // Monaco cannot select or paste by touch.
  return isTouchScreen() ? 'plain' : 'full';
});

export const colourSymbols = setting<'on' | 'off'>('symbols', (stored) => (stored === 'on' ? 'on' : 'off'));

export const textSize = setting<'usual' | 'large'>('text', (stored) =>
  stored === 'large' ? 'large' : 'usual',
);

/** How many times larger than usual text is, for what a style sheet cannot size. */
export function textScale(): number {
  return textSize.value === 'large' ? LARGE_TEXT_SCALE : 1;
}

/** A message in the reader's language. */
export function t<M extends Message>(message: M, ...values: ValuesFor<M>): string {
  return translate(locale.value, message, ...values);
}

export function tell(phrase: Phrase): string {
  return say(locale.value, phrase);
}

/** A finger is the main pointer, so there may be no mouse and no keys. */
export function isTouchScreen(): boolean {
  return matchMedia('(pointer: coarse)').matches;
}
