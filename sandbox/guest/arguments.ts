import { COLOURS } from '../colours.ts';
import { isKey, keyOfCharacter } from '../keys.ts';
import type { Parameter, ParameterKind } from '../library.ts';
import { LIMITS } from '../limits.ts';
import { hertzOf, readMelody } from '../notes.ts';
import { refuse } from './faults.ts';
import { plainJson } from './keeping.ts';
import { show } from './show.ts';

export interface KeyEvent {
  readonly key: string;
  readonly jucator: number;
}

const { isSafeInteger } = Number;
const between = (value: unknown, min: number, max: number): boolean =>
  isSafeInteger(value) && (value as number) >= min && (value as number) <= max;

function hasNoWrongColour(card: unknown): boolean {
  const colour = (card as { culoare?: unknown } | null | undefined)?.culoare;
  return colour === undefined || ACCEPTS.colour(colour);
}

function isScoreLine(line: unknown): boolean {
  return Array.isArray(line) && between(line.length, 1, LIMITS.scoreColumns);
}

const ACCEPTS: Record<ParameterKind, (value: unknown) => boolean> = {
  coordinate: isSafeInteger,
  integer: isSafeInteger,
  colour: (value) => (COLOURS as readonly unknown[]).includes(value),
  size: (value) => between(value, 0, LIMITS.matrixCells),
  side: (value) => between(value, 1, LIMITS.screenSide),
  length: (value) => isSafeInteger(value) && (value as number) >= 0,
  picture: Array.isArray,
  duration: (value) => typeof value === 'number' && value >= 0 && value <= LIMITS.clockMs,
  note: (value) => hertzOf(value) !== undefined,
  melody: (value) => typeof value === 'string' && readMelody(value) !== undefined,
  handler: (value) => typeof value === 'function',
  event: (value) => typeof (value as Partial<KeyEvent> | null | undefined)?.key === 'string',
  options: (value) => Array.isArray(value) && between(value.length, 1, LIMITS.choices),
  cards: (value) =>
    Array.isArray(value) && value.length <= LIMITS.cardsInRow && value.every(hasNoWrongColour),
  scores: (value) =>
    Array.isArray(value) &&
    between(value.length, 1, LIMITS.scoreLines) &&
    [...(value as unknown[])].every(isScoreLine),
  player: (value) => value === 1 || value === 2,
  key: (value) => typeof value === 'string' && isKey(keyOfCharacter(value)),
  name: (value) => typeof value === 'string' && between(value.length, 1, LIMITS.keptNameLength),
  plain: (value) => plainJson(value) !== undefined,
  anything: () => true,
};

/** An optional argument may be left out, but `undefined` in its place is nearly always a mistake. */
export function checkArguments(call: string, parameters: readonly Parameter[], values: unknown[]): void {
  for (let position = 0; position < parameters.length; position++) {
    const { name, kind, optional, rest } = parameters[position] as Parameter;
    const given = position < values.length;
    if (given ? ACCEPTS[kind](values[position]) : optional || rest) continue;
    const value = given ? show(values[position], 60) : undefined;
    refuse(
      { kind: 'argument', call, position, parameter: name, expected: kind, value },
      `${call}: ${name} = ${value}`,
    );
  }
}
