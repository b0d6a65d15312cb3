import type { Judging } from '../../../packs/judging/judge.ts';
import { rowPlace } from '../../../packs/judging/row-place.ts';
import { designField } from '../design-field.ts';
import type { Design } from '../model/design.ts';

/** Gives a failure's place for a row of one list, counted from 1. */
export type PlaceOf = (number: number) => string;

export function placesIn(
  design: Design,
  list: 'screens' | 'variables' | 'functions',
  { exercise }: Judging,
): PlaceOf {
  const solution = designField.read(exercise.solution);
  return (number) => rowPlace(design[list], number - 1, solution[list]);
}
