/** A screen holds each point as an index into this list, so the order is permanent. */
export const COLOURS = ['ALB', 'NEGRU', 'ROSU', 'VERDE', 'ALBASTRU', 'GRI', 'GALBEN', 'TURCOAZ'] as const;
export type Colour = (typeof COLOURS)[number];

/** The sign of each colour when a screen is written as text, in the order of `COLOURS`. */
export const COLOUR_SIGNS = '.#RVA+GT';
