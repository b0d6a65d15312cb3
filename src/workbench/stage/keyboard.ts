import { isKey, keyOfCharacter, type NamedKey } from '../../../sandbox/keys.ts';

const NAMED: Record<string, NamedKey> = {
  ArrowUp: 'sus',
  ArrowDown: 'jos',
  ArrowLeft: 'stanga',
  ArrowRight: 'dreapta',
  Enter: 'enter',
};

export const LETTER_OF_ARROW: Record<string, string> = { sus: 'w', stanga: 'a', jos: 's', dreapta: 'd' };

type Stroke = Pick<KeyboardEvent, 'key' | 'ctrlKey' | 'metaKey' | 'altKey' | 'getModifierState'>;

/** The key that a program gets for a stroke; none for Tab, Esc and shortcuts. */
export function keyOfStroke(stroke: Stroke): string | undefined {
  // AltGr types ș, ț and many signs, and Windows reports it as Ctrl with Alt.
  const isShortcut =
    stroke.metaKey || ((stroke.ctrlKey || stroke.altKey) && !stroke.getModifierState('AltGraph'));
  if (isShortcut) return undefined;
  if (Object.hasOwn(NAMED, stroke.key)) return NAMED[stroke.key];
  const key = [...stroke.key].length === 1 ? keyOfCharacter(stroke.key) : '';
  return isKey(key) ? key : undefined;
}

/** The place on the keyboard, which is the same going down and coming up. A keyboard on a screen names none. */
export function sourceOfStroke({ key, code }: Pick<KeyboardEvent, 'key' | 'code'>): string {
  return `keyboard ${code || key.toLowerCase()}`;
}

/** The digit typed, or else the one printed on the key: a French keyboard types its digits only with Shift. NaN for neither. */
export function digitOfStroke({ key, code }: Pick<KeyboardEvent, 'key' | 'code'>): number {
  return Number(/^\d$/.exec(key)?.[0] ?? /^Digit(\d)$/.exec(code)?.[1]);
}

/** W, A, S and D lie far apart on a French keyboard, so the arrows stand in when a program has no use for them. */
export function arrowsStandIn(tested: readonly string[]): boolean {
  const letters = Object.values(LETTER_OF_ARROW);
  return (
    letters.some((letter) => tested.includes(letter)) &&
    !tested.some((key) => Object.hasOwn(LETTER_OF_ARROW, key))
  );
}

export function withStandIn(key: string, tested: readonly string[]): string {
  const letter = Object.hasOwn(LETTER_OF_ARROW, key) ? LETTER_OF_ARROW[key] : undefined;
  return letter && arrowsStandIn(tested) && tested.includes(letter) ? letter : key;
}
