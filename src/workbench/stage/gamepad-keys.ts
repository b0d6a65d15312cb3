import { LETTER_OF_ARROW, withStandIn } from './keyboard.ts';

type Pad = Pick<Gamepad, 'axes'> & { readonly buttons: readonly Pick<GamepadButton, 'pressed'>[] };

/** In the browsers' standard layout: the cross's button, and the left stick's axis with its sign. */
const DIRECTIONS = [
  { arrow: 'sus', button: 12, axis: 1, sign: -1 },
  { arrow: 'jos', button: 13, axis: 1, sign: 1 },
  { arrow: 'stanga', button: 14, axis: 0, sign: -1 },
  { arrow: 'dreapta', button: 15, axis: 0, sign: 1 },
];
const START_BUTTON = 9;
const FACE_BUTTONS = 4;
/** A stick that trembles at one threshold would press its key at every other frame. */
const LEAST_TILT = { toPress: 0.5, toKeep: 0.35 };

/**
 * The keys that a gamepad holds. Where a program tests for both the arrows and W, A, S, D, the first gamepad has the
 * letters and the second the arrows. The face buttons are its other keys, Space first.
 */
export function keysOfGamepad(
  { axes, buttons }: Pad,
  isFirst: boolean,
  tested: readonly string[],
  held: readonly string[] = [],
): string[] {
  const isDown = (button: number): boolean => buttons[button]?.pressed === true;
  const keyOf = (arrow: string): string => {
    const letter = LETTER_OF_ARROW[arrow] ?? arrow;
    const sharesKeyboard = tested.includes(arrow) && tested.includes(letter);
    return isFirst && sharesKeyboard ? letter : withStandIn(arrow, tested);
  };
  const steering = DIRECTIONS.flatMap(({ arrow }) => [arrow, keyOf(arrow), sharedLetter(arrow, tested)]);
  const others = tested.filter((key) => !steering.includes(key));
  const faces =
    others.length === 0 || others.includes('spatiu') ? [...new Set(['spatiu', ...others])] : others;
  return [
    ...DIRECTIONS.filter(({ arrow, button, axis, sign }) => {
      const least = held.includes(keyOf(arrow)) ? LEAST_TILT.toKeep : LEAST_TILT.toPress;
      return isDown(button) || sign * (axes[axis] ?? 0) > least;
    }).map(({ arrow }) => keyOf(arrow)),
    ...faces.slice(0, FACE_BUTTONS).filter((_, button) => isDown(button)),
    ...(isDown(START_BUTTON) ? ['enter'] : []),
  ];
}

function sharedLetter(arrow: string, tested: readonly string[]): string | undefined {
  return tested.includes(arrow) ? LETTER_OF_ARROW[arrow] : undefined;
}
