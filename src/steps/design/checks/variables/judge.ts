import type { Design, VariablePlan } from '../../model/design.ts';
import { tidyName } from '../../model/names.ts';
import { isBlank } from '../../model/rows.ts';
import { tryValues, type RunForOutput } from '../../model/try-values.ts';
import { designCheckText as text, valueTypeText } from '../../words/design-checks.ts';
import { phrase } from '../../../../platform/i18n/message.ts';
import type { Failure } from '../../../../packs/verdict.ts';
import type { VariablesCheck } from './check.ts';
import type { Content } from '../../../../platform/storage/work.ts';
import type { Judging } from '../../../../packs/judging/judge.ts';
import { designField } from '../../design-field.ts';
import { readExpression } from '../../model/expression.ts';
import { runsIn } from '../../run-for-output.ts';
import { placesIn, type PlaceOf } from '../places.ts';
import { rowFault } from '../row-fault.ts';

export { asWritten as examples } from '../../../../packs/for-test/examples.ts';

export async function judge(
  check: VariablesCheck,
  answer: Content,
  judging: Judging,
): Promise<Failure | undefined> {
  const design = designField.read(answer);
  const run = runsIn(judging.sandbox);
  const placeOf = placesIn(design, 'variables', judging);
  return rowFault(design, 'variables', placeOf) ?? valuesFault(check, design, run, placeOf);
}

/** Three different mistakes: a value that cannot be read, a word that names nothing, and a value that fails. */
function codeOfInitial(initial: string): string {
  const expression = readExpression(initial);
  if (!expression) return 'initial-unreadable';
  return expression.node.type === 'Identifier' ? 'initial-unknown-word' : 'initial-fails';
}

async function valuesFault(
  check: VariablesCheck,
  design: Design,
  run: RunForOutput,
  placeOf: PlaceOf,
): Promise<Failure | undefined> {
  const { atLeast, type, rows = 0, columns = 0 } = check;
  const variables = design.variables.filter((row) => !isBlank(row));
  const shapes = variables.length > 0 ? await tryValues(variables, run) : [];
  const rowAt = (index: number): { name: string; initial: string; place: string } => {
    const row = variables[index] as VariablePlan;
    return {
      name: tidyName(row.name),
      initial: row.initial,
      place: placeOf(design.variables.indexOf(row) + 1),
    };
  };
  if (typeof shapes === 'number') {
    const { name, initial, place } = rowAt(shapes);
    return { code: codeOfInitial(initial), place, what: phrase(text.badInitial, { name }) };
  }
  const ofType = shapes.filter((shape) => !type || shape.type === type);
  const fitting = ofType.filter((shape) => shape.rows >= rows && shape.columns >= columns);
  if (fitting.length >= atLeast) return undefined;
  const small = ofType.find((shape) => !fitting.includes(shape));
  if (small) {
    const { name, place } = rowAt(shapes.indexOf(small));
    return small.type === 'vector'
      ? {
          code: 'short-vector',
          place,
          what: phrase(text.shortVector, { name, count: Math.max(rows, columns) }),
        }
      : {
          code: 'small-matrix',
          place,
          what: phrase(text.smallMatrix, { name, rows: rows || 1, columns: columns || 1 }),
        };
  }
  const count = atLeast - fitting.length;
  return type
    ? { code: 'more-of-type', what: phrase(text.moreOfType, { count, type: phrase(valueTypeText[type]) }) }
    : { code: 'more-variables', what: phrase(text.moreVariables, { count }) };
}
