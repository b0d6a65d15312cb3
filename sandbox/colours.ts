/** A screen holds each point as an index into this list, so the order is permanent. */
export const COLOURS = [
  'ALB',
  'NEGRU',
  'ROSU',
  'VERDE',
  'ALBASTRU',
  'GRI',
  'GALBEN',
  'TURCOAZ',
  'PORTOCALIU',
  'VIOLET',
  'ROZ',
  'MARO',
] as const;
export type Colour = (typeof COLOURS)[number];

/** The sign of each colour when a screen is written as text, in the order of `COLOURS`. */
export const COLOUR_SIGNS = '.#RVA+GTPLZM';

/** In a picture, a point that is left as it is. In a check, a point of any colour. */
export const ANY_SIGN = '?';

export function isRowOfSigns(row: string): boolean {
  return row !== '' && [...row].every((sign) => sign === ANY_SIGN || COLOUR_SIGNS.includes(sign));
}
