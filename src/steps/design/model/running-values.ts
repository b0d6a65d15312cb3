import type { Design } from './design.ts';
import { codeNames } from './names.ts';
import { readDesign } from './read-design.ts';
import { isBlank } from './rows.ts';
import { tryValues, type RunForOutput } from './try-values.ts';

/** The variables, by their names in the code, whose initial values run when they are tried as the step tries them. */
export async function runningValues(given: Design, run: RunForOutput): Promise<string[]> {
  const design = readDesign(given);
  const names = codeNames(design).variables;
  let variables = design.variables
    .map((plan, index) => ({ ...plan, name: names[index] ?? '' }))
    .filter(({ initial }) => !isBlank(initial));
  while (variables.length > 0) {
    const failing = await tryValues(variables, run);
    if (typeof failing !== 'number') break;
    variables = variables.toSpliced(failing, 1);
  }
  return variables.map(({ name }) => name);
}
