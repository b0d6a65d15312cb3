import { asList, asString, isFields, type Fields } from '../../../packs/unknown-values.ts';
import { ANY_SIGN, COLOUR_SIGNS } from '../../../../sandbox/colours.ts';
import { LIMITS } from '../../../../sandbox/limits.ts';
import { FUNCTION_TRIGGERS, type Design } from './design.ts';
import { DESIGN_LIMITS } from './limits.ts';
import { blankRows } from '../../../packs/painting.ts';
import { filledRows } from './rows.ts';

function listOf(value: unknown, most: number = DESIGN_LIMITS.rows): unknown[] {
  return asList(value).slice(0, most);
}

function textOf(value: unknown, most: number = DESIGN_LIMITS.text): string {
  return asString(value).slice(0, most);
}

function rowsOf(value: unknown): readonly string[] {
  const rows = listOf(value, LIMITS.screenSide).map((row) => textOf(row, LIMITS.screenSide));
  const width = Math.max(0, ...rows.map((row) => row.length));
  const signOf = (sign: string): string => (sign === ANY_SIGN || COLOUR_SIGNS.includes(sign) ? sign : '.');
  return width ? rows.map((row) => Array.from(row, signOf).join('').padEnd(width, '.')) : blankRows();
}

/** Takes what it can from a stored or shared value, whatever its shape, and cuts it to the limits. */
export function readDesign(value: unknown): Design {
  const given = isFields(value) ? value : {};
  const table = (list: keyof Design): Fields[] => listOf(given[list]).filter(isFields);
  const { name, code, steps } = DESIGN_LIMITS;
  return {
    version: 1,
    screens: table('screens').map((row) => ({
      name: textOf(row.name, name),
      rows: rowsOf(row.rows),
      keys: textOf(row.keys, code),
    })),
    keys: table('keys').map((row) => ({ key: textOf(row.key, name), does: textOf(row.does) })),
    variables: table('variables').map((row) => ({
      object: textOf(row.object),
      name: textOf(row.name, name),
      meaning: textOf(row.meaning),
      values: textOf(row.values),
      initial: textOf(row.initial, code),
    })),
    actions: table('actions').map((row) => ({ does: textOf(row.does), when: textOf(row.when) })),
    functions: table('functions').map((row) => ({
      name: textOf(row.name, name),
      parameters: textOf(row.parameters),
      job: textOf(row.job),
      runs: FUNCTION_TRIGGERS.find((trigger) => trigger === row.runs) ?? 'called',
      steps: listOf(row.steps, steps).map((step) => textOf(step)),
    })),
    main: listOf(given.main).map((line) => textOf(line)),
  };
}

/** Rows in which nothing is written or painted do not count. */
export function isEmptyDesign(design: Design): boolean {
  const { screens, keys, variables, actions, functions, main } = design;
  return filledRows([...screens, ...keys, ...variables, ...actions, ...functions, ...main]).length === 0;
}
