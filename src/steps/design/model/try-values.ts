import type { VariablePlan } from './design.ts';
import { readExpression } from './expression.ts';
import { tidyName } from './names.ts';

export type RunForOutput = (source: string) => Promise<{ output: readonly string[]; failed: boolean }>;

export interface Shape {
  readonly type: string;
  /** A vector's length is in both. */
  readonly rows: number;
  readonly columns: number;
}

const MARK = 'shape-of-value';

/** Runs in the sandbox, where it writes the mark, the type and the size. */
const DESCRIBE = `(value) => {
  if (!Array.isArray(value)) return Scrie('${MARK}', typeof value === 'string' ? 'text' : typeof value, 0, 0);
  if (value.length === 0 || !value.every(Array.isArray)) return Scrie('${MARK}', 'vector', value.length, value.length);
  Scrie('${MARK}', 'matrix', value.length, value.reduce((least, row) => Math.min(least, row.length), Infinity));
}`;

async function shapesOf(variables: readonly VariablePlan[], run: RunForOutput): Promise<Shape[] | undefined> {
  const values = variables.map(({ initial }) => readExpression(initial)?.text);
  if (values.includes(undefined)) return undefined;
  const names = variables.map(({ name }) => tidyName(name));
  const declarations = names.map((name, index) => `let ${name} = ${values[index]};\n`).join('');
  const { output, failed } = await run(`${declarations}[${names.join()}].forEach(${DESCRIBE});`);
  const shapes = output
    .map((line) => line.split(' '))
    .filter(([mark]) => mark === MARK)
    .map(([, type = '', rows, columns]) => ({ type, rows: Number(rows), columns: Number(columns) }));
  return failed || shapes.length !== variables.length ? undefined : shapes;
}

/** What validly named variables start as, or else the index of the first whose initial value does not run. */
export async function tryValues(
  variables: readonly VariablePlan[],
  run: RunForOutput,
): Promise<Shape[] | number> {
  const shapes = await shapesOf(variables, run);
  if (shapes) return shapes;
  // A value can use the ones above it, so the search is for the shortest start of the table that fails.
  let [runs, fails] = [0, variables.length];
  while (fails - runs > 1) {
    const middle = Math.floor((runs + fails) / 2);
    if (await shapesOf(variables.slice(0, middle), run)) runs = middle;
    else fails = middle;
  }
  return fails - 1;
}
