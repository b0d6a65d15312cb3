import { isNamedKey } from '../../../../sandbox/keys.ts';
import type { Design, PaintedScreen } from '../model/design.ts';
import { functionsNamedIn, nameFault, namesAbove, tidyName } from '../model/names.ts';
import { ANY_SIGN, countColours, sameRows, sizeOf, type Rows } from '../model/painting.ts';
import { reachedFunctions } from '../model/reach.ts';
import { filledRows, isBlank, plannedKey, plannedKeys } from '../model/rows.ts';
import { tryValues, type RunForOutput } from '../model/try-values.ts';
import { designCheckText as text, triggerNeededText, valueTypeText } from '../words/design-checks.ts';
import { designFaultText } from '../words/design-faults.ts';
import { phrase, type Phrase } from '../../../platform/i18n/message.ts';
import { keyText } from '../../../workbench/stage/words/player.ts';
import type { CheckOf } from '../../../packs/schema.ts';
import type { Failure } from '../../../packs/verdict.ts';

type DesignCheck = CheckOf<'screens' | 'keys' | 'variables' | 'actions' | 'sketch'>;

/** Rows in which nothing is written are passed over. */
export async function judgeDesign(
  check: DesignCheck,
  design: Design,
  runForOutput: RunForOutput,
): Promise<Failure | undefined> {
  const failure = (what: Phrase | undefined): Failure | undefined => what && { what };
  switch (check.kind) {
    case 'screens':
      return judgeScreens(check, design);
    case 'keys':
      return failure(keysFault(check, design));
    case 'variables':
      return failure(rowFault(design, 'variables') ?? (await valuesFault(check, design, runForOutput)));
    case 'actions':
      return failure(actionsFault(check, design));
    case 'sketch':
      return failure(rowFault(design, 'functions') ?? sketchFault(check, design));
  }
}

function judgeScreens({ atLeast, like, colours }: CheckOf<'screens'>, design: Design): Failure | undefined {
  const counted: PaintedScreen[] = [];
  const faults: Phrase[] = [];
  for (const { row, number } of filledRows(design.screens)) {
    const twin = counted.find(({ rows }) => sameRows(rows, row.rows));
    if (isBlank(row.name)) faults.push(phrase(text.screenUnnamed, { number }));
    else if (countColours(row.rows) === 0) faults.push(phrase(text.screenUnpainted, { name: row.name }));
    else if (twin) faults.push(phrase(text.screenRepeated, { name: row.name, other: twin.name }));
    else counted.push(row);
  }
  if (counted.length < atLeast)
    return { what: faults[0] ?? phrase(text.moreScreens, { count: atLeast - counted.length }) };
  const unlike = like && likenessFailure(like, counted);
  if (unlike) return unlike;
  const most = Math.max(...counted.map(({ rows }) => countColours(rows)));
  return colours && most < colours ? { what: phrase(text.moreColours, { count: colours, most }) } : undefined;
}

function countDifferences(expected: Rows, actual: Rows): number {
  if (expected.length !== actual.length || expected[0]?.length !== actual[0]?.length) return Infinity;
  const signs = actual.join('');
  return [...expected.join('')].filter((sign, index) => sign !== ANY_SIGN && sign !== signs[index]).length;
}

function likenessFailure(expected: Rows, screens: readonly PaintedScreen[]): Failure | undefined {
  const counts = screens.map(({ rows }) => countDifferences(expected, rows));
  const count = Math.min(...counts);
  const nearest = screens[counts.indexOf(count)];
  if (!nearest || count === 0) return undefined;
  const { name, rows: actual } = nearest;
  const what =
    count === Infinity
      ? phrase(text.otherSize, { name, ...sizeOf(expected) })
      : phrase(text.unlike, { name, count });
  return { what, expected, actual };
}

function keyLabel(key: string): Phrase | string {
  return isNamedKey(key) ? phrase(keyText[key]) : key.toUpperCase();
}

function keysFault({ keys, atLeast }: CheckOf<'keys'>, design: Design): Phrase | undefined {
  const listed = plannedKeys(design);
  const explained = plannedKeys({ keys: design.keys.filter(({ does }) => !isBlank(does)) });
  const wanted = explained.length < atLeast ? [...keys, ...listed] : keys;
  const lacking = wanted.find((key) => !explained.includes(key));
  if (lacking)
    return phrase(listed.includes(lacking) ? text.keyUnexplained : text.keyMissing, {
      key: keyLabel(lacking),
    });
  if (explained.length >= atLeast) return undefined;
  const keyless = filledRows(design.keys).find(({ row }) => !plannedKey(row.key));
  return keyless
    ? phrase(text.keyUnchosen, { number: keyless.number })
    : phrase(text.moreKeys, { count: atLeast - explained.length });
}

/** The first variable or function that lacks a valid name, or what must be said of it. */
function rowFault(design: Design, list: 'variables' | 'functions'): Phrase | undefined {
  for (const { row, number } of filledRows<Design[typeof list][number]>(design[list])) {
    const fault = nameFault(row.name, namesAbove(design, list, number - 1));
    const name = tidyName(row.name);
    if (fault) return phrase(list === 'variables' ? text.inVariable : text.inFunction, { number, fault });
    if ('job' in row) {
      if (isBlank(row.job)) return phrase(text.noJob, { name });
    } else if (isBlank(row.meaning)) return phrase(text.noMeaning, { name });
    else if (isBlank(row.initial)) return phrase(text.noInitial, { name });
  }
  return undefined;
}

async function valuesFault(
  check: CheckOf<'variables'>,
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

function actionsFault({ atLeast }: CheckOf<'actions'>, design: Design): Phrase | undefined {
  const actions = filledRows(design.actions);
  const halves = actions.filter(({ row }) => isBlank(row.does) || isBlank(row.when));
  const count = atLeast - (actions.length - halves.length);
  if (count <= 0) return undefined;
  const [half] = halves;
  if (!half) return phrase(text.moreActions, { count });
  return phrase(isBlank(half.row.does) ? text.actionWhat : text.actionWhen, { number: half.number });
}

function sketchFault({ atLeast, runs }: CheckOf<'sketch'>, design: Design): Phrase | undefined {
  const functions = filledRows(design.functions);
  if (functions.length < atLeast) return phrase(text.moreFunctions, { count: atLeast - functions.length });
  if (runs && !functions.some(({ row }) => row.runs === runs)) return phrase(triggerNeededText[runs]);
  const reached = reachedFunctions(design);
  const idle = functions.find(({ number }) => !reached.has(number - 1))?.row;
  if (!idle) return undefined;
  const name = tidyName(idle.name);
  const isMiswritten = (line: string): boolean =>
    functionsNamedIn(line, [idle]).length === 0 &&
    functionsNamedIn(line.toLowerCase(), [{ ...idle, name: name.toLowerCase() }]).length > 0;
  const lines = [...design.main, ...design.functions.flatMap((plan) => (plan === idle ? [] : plan.steps))];
  return phrase(lines.some(isMiswritten) ? text.otherCase : designFaultText.neverCalled, { name });
}
