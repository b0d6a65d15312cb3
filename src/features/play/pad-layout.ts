import type { Locale } from '../../platform/i18n/locale.ts';
import { LETTER_OF_ARROW } from '../../workbench/stage/keyboard.ts';

/** The keys under one thumb. */
export interface PadEnd {
  readonly directions: readonly { readonly arrow: string; readonly key: string }[];
  readonly actions: readonly string[];
}

export interface PadLayout {
  readonly left: PadEnd;
  readonly right: PadEnd;
}

const ARROWS = Object.keys(LETTER_OF_ARROW);
/** For a program that listens without naming any key. */
const ANY_KEYS = [...ARROWS, 'spatiu'];
const MOST_KEYS = 40;
/** With two at one keyboard, these are nearer to W, A, S and D than to the arrows. */
const LEFT_HAND_KEYS = ['spatiu', ...'12345qertfgzxcvb'];

/** An A may be for "attack", or the first of A, B, C and D. The letters steer where two of them are opposites. */
function lettersSteer(keys: readonly string[]): boolean {
  const has = (letters: string): boolean => [...letters].every((letter) => keys.includes(letter));
  return (has('ws') || has('ad')) && !has('bc');
}

/** Shares a program's keys between the two thumbs, or between two players. */
export function padLayout(tested: readonly string[]): PadLayout {
  const keys = tested.length > 0 ? tested.slice(0, MOST_KEYS) : ANY_KEYS;
  const used = (keyOf: (arrow: string) => string): PadEnd['directions'] =>
    ARROWS.map((arrow) => ({ arrow, key: keyOf(arrow) })).filter(({ key }) => keys.includes(key));
  const arrows = used((arrow) => arrow);
  const letters = lettersSteer(keys) ? used((arrow) => LETTER_OF_ARROW[arrow] ?? arrow) : [];
  const directions = [...letters, ...arrows];
  const actions = keys.filter((key) => !directions.some((direction) => direction.key === key));

  if (letters.length > 0 && arrows.length > 0)
    return {
      left: { directions: letters, actions: actions.filter((key) => LEFT_HAND_KEYS.includes(key)) },
      right: { directions: arrows, actions: actions.filter((key) => !LEFT_HAND_KEYS.includes(key)) },
    };
  const towards = (side: string): PadEnd['directions'] => directions.filter(({ arrow }) => arrow === side);
  const [left, right] = [towards('stanga'), towards('dreapta')];
  if (actions.length === 0 && left.length + right.length === directions.length)
    return { left: { directions: left, actions }, right: { directions: right, actions } };
  return { left: { directions, actions: [] }, right: { directions: [], actions } };
}

const LETTER_ROWS: Record<Locale, readonly string[]> = {
  ro: ['qwertyuiop', 'asdfghjklă', 'zxcvbnmâîșț'],
  en: ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'],
  fr: ['azertyuiop', 'qsdfghjklm', 'wxcvbnéèàç'],
};
const HALF_ROW = 5;

/** A whole keyboard in two halves, each as its rows, for a game whose keys cannot be told from its text. */
export function keyboardLayout(locale: Locale): Record<'left' | 'right', string[][]> {
  const rows = ['1234567890', ...LETTER_ROWS[locale]].map((row) => [...row]);
  return {
    left: [...rows.map((row) => row.slice(0, HALF_ROW)), ARROWS],
    right: [...rows.map((row) => row.slice(HALF_ROW)), ['spatiu', 'enter']],
  };
}
