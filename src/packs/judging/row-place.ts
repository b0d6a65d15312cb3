import { plainWords } from './compare-texts.ts';

/**
 * A learner's row, named by the row of the solution that it stands for: the one with its name, or else the one at
 * its position, if no other row has that one's name. So two answers can be said to go wrong in the same place.
 */
export function rowPlace(
  rows: readonly { readonly name: string }[],
  index: number,
  solution: readonly { readonly name: string }[],
): string {
  const [names, modelNames] = [rows, solution].map((list) => list.map(({ name }) => plainWords(name))) as [
    string[],
    string[],
  ];
  const name = names[index] ?? '';
  const namesake = name ? modelNames.indexOf(name) : -1;
  if (namesake >= 0) return `row ${namesake + 1}`;
  const model = modelNames[index];
  return model === undefined || names.includes(model) ? 'added row' : `row ${index + 1}`;
}
