import type { Design } from '../../model/design.ts';
import { tidyName } from '../../model/names.ts';
import { isBlank } from '../../model/rows.ts';
import { tryValues, type RunForOutput } from '../../model/try-values.ts';
import { designCheckText as text, valueTypeText } from '../../words/design-checks.ts';
import { phrase, type Phrase } from '../../../../platform/i18n/message.ts';
import type { Failure } from '../../../../packs/verdict.ts';
import type { VariablesCheck } from './check.ts';
import type { Content } from '../../../../platform/storage/work.ts';
import type { Judging } from '../../../../packs/judging/judge.ts';
import { designField } from '../../design-field.ts';
import { runsIn } from '../../run-for-output.ts';
import { rowFault } from '../row-fault.ts';

export async function judge(
  check: VariablesCheck,
  answer: Content,
  judging: Judging,
): Promise<Failure | undefined> {
  const design = designField.read(answer);
  const run = runsIn(judging.sandbox);
  const what = rowFault(design, 'variables') ?? (await valuesFault(check, design, run));
  return what && { what };
}

async function valuesFault(
  check: VariablesCheck,
  design: Design,
  run: RunForOutput,
): Promise<Phrase | undefined> {
  const { atLeast, type, rows = 0, columns = 0 } = check;
  const variables = design.variables.filter((row) => !isBlank(row));
  const shapes = variables.length > 0 ? await tryValues(variables, run) : [];
  if (typeof shapes === 'number')
    return phrase(text.badInitial, { name: tidyName(variables[shapes]?.name ?? '') });
  const ofType = shapes.filter((shape) => !type || shape.type === type);
  const fitting = ofType.filter((shape) => shape.rows >= rows && shape.columns >= columns);
  if (fitting.length >= atLeast) return undefined;
  const small = ofType.find((shape) => !fitting.includes(shape));
  if (small) {
    const name = tidyName(variables[shapes.indexOf(small)]?.name ?? '');
    return small.type === 'vector'
      ? phrase(text.shortVector, { name, count: Math.max(rows, columns) })
      : phrase(text.smallMatrix, { name, rows: rows || 1, columns: columns || 1 });
  }
  const count = atLeast - fitting.length;
  return type
    ? phrase(text.moreOfType, { count, type: phrase(valueTypeText[type]) })
    : phrase(text.moreVariables, { count });
}
