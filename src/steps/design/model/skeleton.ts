import { skeletonText } from '../words/design-skeleton.ts';
import type { Locale } from '../../../platform/i18n/locale.ts';
import { translate } from '../../../platform/i18n/message.ts';
import { CallWriter, hookUp, type NamedFunction } from './calls.ts';
import { comment, indent, oneLine, paragraphs } from './comment.ts';
import type { Design, FunctionPlan, FunctionTrigger, VariablePlan } from './design.ts';
import { readExpression } from './expression.ts';
import { InitialValues } from './initial-values.ts';
import { codeNames, splitParameters, tidyName, usableName } from './names.ts';
import { readDesign } from './read-design.ts';
import { filledRows, isBlank, plannedKey, plannedKeys } from './rows.ts';

const HANDLER_PARAMETERS: Record<FunctionTrigger, readonly string[]> = {
  called: [],
  key: ['ev'],
  click: ['x', 'y'],
  timer: [],
};

/** Whether an initial value is of a form that only running it can judge. */
export function needsTrying(given: Design): boolean {
  const design = readDesign(given);
  const names = codeNames(design).variables;
  const values = new InitialValues(names);
  return design.variables.some(
    ({ initial }, index) => !isBlank(initial) && values.declare(names[index] ?? '', initial) === undefined,
  );
}

/**
 * A program with the shape of the design, under the learner's own names. It runs whatever the design holds.
 * `running` names the variables whose values were tried and ran. Without it, only plain values are kept.
 */
export function writeSkeleton(given: Design, locale: Locale, running?: readonly string[]): string {
  const design = withKeyHandler(readDesign(given), locale);
  const names = codeNames(design);
  const routines = filledRows(design.functions).map(({ row, number }) =>
    routineOf(row, names.functions[number - 1] ?? '', names.functions),
  );
  const variables = filledRows(design.variables).map(({ row, number }) => ({
    plan: row,
    name: names.variables[number - 1] ?? '',
  }));
  const writer = new CallWriter(
    routines,
    variables.map(({ name }) => name),
  );
  // The library keeps one handler of each kind.
  const handlers = routines.filter(
    (routine) =>
      routine.plan.runs !== 'called' &&
      routine === routines.find(({ plan }) => plan.runs === routine.plan.runs),
  );
  // The main program goes first, so that a circle of calls is cut at its far end.
  const main = writer.write(design.main);
  const hooks = handlers.filter(({ plan }) => !main.hooks.has(plan.runs)).map(hookUp);

  const functionLines = (routine: NamedFunction): string[] => {
    const { plan, name, parameters } = routine;
    const isSpare = plan.runs !== 'called' && !handlers.includes(routine);
    const taken = new Set([...names.variables, ...names.functions, ...parameters]);
    const handledKeys = isSpare ? [] : design.keys;
    const keys = plan.runs === 'key' ? keyLines(handledKeys, routine, taken, locale) : [];
    const body = paragraphs([keys, writer.bodyOf(routine).lines]);
    return [
      ...comment(plan.job),
      ...renamingLines(plan.name, name, locale),
      ...splitParameters(plan.parameters).flatMap((written, index) =>
        renamingLines(written, parameters[index] ?? '', locale),
      ),
      ...(isSpare ? comment(translate(locale, skeletonText.spare, { call: hookUp(routine) })) : []),
      `function ${name}(${parameters.join(', ')}) {`,
      ...indent(body.length > 0 ? body : comment(skeletonText.yourCode[locale])),
      '}',
    ];
  };
  const values = new InitialValues(names.variables);
  const initialOf = (name: string, { initial }: VariablePlan): string | undefined => {
    if (!running) return values.declare(name, initial);
    return running.includes(name) ? readExpression(initial)?.text : undefined;
  };
  const section = (title: 'variables' | 'functions' | 'main', groups: (readonly string[])[]): string[] =>
    paragraphs(groups).length > 0
      ? paragraphs([[`// ----- ${skeletonText[title][locale]} -----`], ...groups])
      : [];
  const mainGroups =
    main.lines.length + hooks.length > 0 ? [main.lines, hooks] : [comment(skeletonText.yourCode[locale])];
  return `${paragraphs([
    section(
      'variables',
      variables.map(({ plan, name }) => variableLines(plan, name, initialOf(name, plan), locale)),
    ),
    section('functions', routines.map(functionLines)),
    section('main', mainGroups),
  ]).join('\n')}\n`;
}

/** Planned keys need a function to hear them, even when the sketch has none. */
function withKeyHandler(design: Design, locale: Locale): Design {
  const hasHandler = design.functions.some((plan) => plan.runs === 'key' && !isBlank(plan));
  if (hasHandler || plannedKeys(design).length === 0) return design;
  const name = usableName(
    skeletonText.handlerName[locale],
    'f',
    new Set(Object.values(codeNames(design)).flat()),
  );
  const handler = {
    name,
    parameters: '',
    job: skeletonText.handlerJob[locale],
    runs: 'key',
    steps: [],
  } as const;
  return { ...design, functions: [...design.functions, handler] };
}

function routineOf(plan: FunctionPlan, name: string, functionNames: readonly string[]): NamedFunction {
  const written = splitParameters(plan.parameters);
  // A parameter must not hide a function that the body calls.
  const taken = new Set(functionNames);
  const parameters = [...written, ...HANDLER_PARAMETERS[plan.runs].slice(written.length)].map((wanted) => {
    const parameter = usableName(wanted, 'p', taken);
    taken.add(parameter);
    return parameter;
  });
  return { plan, name, parameters };
}

function renamingLines(planned: string, name: string, locale: Locale): string[] {
  const written = tidyName(planned);
  if (!written || written === name) return [];
  return comment(translate(locale, skeletonText.renamed, { written, name }));
}

function variableLines(
  plan: VariablePlan,
  name: string,
  initial: string | undefined,
  locale: Locale,
): string[] {
  const isLeftOut = initial === undefined && !isBlank(plan.initial);
  return [
    ...comment([plan.object, plan.meaning].map(oneLine).filter(Boolean).join(' – ')),
    ...(isBlank(plan.values) ? [] : comment(translate(locale, skeletonText.values, { values: plan.values }))),
    ...renamingLines(plan.name, name, locale),
    ...(isLeftOut ? comment(translate(locale, skeletonText.initial, { initial: plan.initial })) : []),
    initial === undefined ? `let ${name};` : `let ${name} = ${initial};`,
  ];
}

function keyLines(
  keys: Design['keys'],
  handler: NamedFunction,
  taken: ReadonlySet<string>,
  locale: Locale,
): string[] {
  const pressed = usableName(skeletonText.keyName[locale], 'k', taken);
  const tests = plannedKeys({ keys }).flatMap((key) => {
    const does = keys.filter((row) => plannedKey(row.key) === key).flatMap((row) => comment(row.does));
    const literal = JSON.stringify(key).slice(1, -1).replace("'", "\\'");
    return [
      `if (${pressed} === '${literal}') {`,
      ...indent(does.length > 0 ? does : comment(skeletonText.yourCode[locale])),
      '}',
    ];
  });
  return [`const ${pressed} = TastaApasata(${handler.parameters[0]});`, ...tests];
}
