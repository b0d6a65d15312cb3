import type { NamedKey } from './keys.ts';

/** How a browser names a key's place on the keyboard, and its old number for it. */
export type KeyCodes = readonly [code: string, keyCode: number];

const NAMED: Record<NamedKey, KeyCodes> = {
  sus: ['ArrowUp', 38],
  jos: ['ArrowDown', 40],
  stanga: ['ArrowLeft', 37],
  dreapta: ['ArrowRight', 39],
  spatiu: ['Space', 32],
  enter: ['Enter', 13],
};

/** The signs that each other key types, without Shift and with it. */
const SIGNS: Record<string, KeyCodes> = {
  ';:': ['Semicolon', 186],
  '=+': ['Equal', 187],
  ',<': ['Comma', 188],
  '-_': ['Minus', 189],
  '.>': ['Period', 190],
  '/?': ['Slash', 191],
  '`~': ['Backquote', 192],
  '[{': ['BracketLeft', 219],
  '\\|': ['Backslash', 220],
  ']}': ['BracketRight', 221],
  '\'"': ['Quote', 222],
};
const SHIFTED_DIGITS = ')!@#$%^&*(';

/** A recording holds only what was typed, so the codes are those of an American keyboard, whatever the real one is. */
export function codesOfKey(key: string): KeyCodes {
  if (key.length > 1) return NAMED[key as NamedKey] ?? ['', 0];
  if (key >= 'a' && key <= 'z') return [`Key${key.toUpperCase()}`, key.toUpperCase().charCodeAt(0)];
  const digit = key >= '0' && key <= '9' ? +key : SHIFTED_DIGITS.indexOf(key);
  if (digit >= 0) return [`Digit${digit}`, 48 + digit];
  for (const signs in SIGNS) if (signs[0] === key || signs[1] === key) return SIGNS[signs] as KeyCodes;
  return ['', 0];
}
