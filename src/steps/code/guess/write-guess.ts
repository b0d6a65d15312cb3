import { COLOUR_SIGNS, COLOURS } from '../../../../sandbox/colours.ts';
import { blankScreen } from '../../../../sandbox/screen.ts';
import { argumentsIn, literalFirstValues, literalsOf } from '../../../language/literal-values.ts';
import type { Aspect } from '../case-inputs.ts';
import type { CaseInput, Outcome } from '../outcome.ts';

/** A visible case, with what it expects. */
export interface Example {
  readonly input: CaseInput;
  readonly outcome: Outcome;
}

export interface GuessPlan {
  readonly solution: string;
  readonly examples: readonly Example[];
  readonly aspects: readonly Aspect[];
  /** The variables that any check changes. A guess must have them, as the starter would. */
  readonly variables: readonly string[];
  /** Otherwise one picture serves for every case. */
  readonly paintsEachCase: boolean;
  readonly isPseudo: boolean;
}

/** What to do when some names hold these values. */
interface Branch {
  readonly values: readonly unknown[];
  readonly statements: readonly string[];
}

const MOST_SINGLE_POINTS = 10;

const written = (value: unknown): string => JSON.stringify(value);
const indented = (lines: readonly string[]): string[] => lines.map((line) => `  ${line}`);

function sizing(rows: readonly string[]): string[] {
  const [width, height] = [rows[0]?.length ?? 0, rows.length];
  const usual = blankScreen();
  return width === usual.width && height === usual.height ? [] : [`Ecran(${width}, ${height});`];
}

function painting(rows: readonly string[]): string[] {
  const points = rows.flatMap((row, index) =>
    [...row].flatMap((sign, x) =>
      sign === '.'
        ? []
        : `Aprinde(${x + 1}, ${rows.length - index}, ${COLOURS[COLOUR_SIGNS.indexOf(sign)]});`,
    ),
  );
  return points.length > MOST_SINGLE_POINTS ? [`AprindeImagine(1, 1, ${written(rows)});`] : points;
}

function showing({ screen, caption, lines }: Outcome, aspects: readonly Aspect[]): string[] {
  const asArgument = (text: string): string => (/^(0|-?[1-9]\d{0,14})$/.test(text) ? text : written(text));
  return [
    ...(aspects.includes('screen') ? [...sizing(screen), ...painting(screen)] : []),
    ...(aspects.includes('caption') && caption ? [`Mesaj(${asArgument(caption)});`] : []),
    ...(aspects.includes('console') ? lines.map((line) => `Scrie(${asArgument(line)});`) : []),
  ];
}

function equality(name: string, value: unknown): string {
  return typeof value === 'object'
    ? `JSON.stringify(${name}) === ${written(written(value))}`
    : `${name} === ${written(value)}`;
}

/** The first branch serves for any other values, so branches that agree need no `if`. */
function choosing(names: readonly string[], branches: readonly Branch[]): string[] {
  const usual = branches[0]?.statements ?? [];
  const others = branches.flatMap(({ values, statements }) => {
    const tests = names.flatMap((name, at) => (values[at] === undefined ? [] : equality(name, values[at])));
    return tests.length === 0 || written(statements) === written(usual) ? [] : { tests, statements };
  });
  if (others.length === 0) return [...usual];
  const ifs = others.flatMap(({ tests, statements }, index) => [
    `${index > 0 ? '} else ' : ''}if (${tests.join(' && ')}) {`,
    ...indented(statements),
  ]);
  return [...ifs, '} else {', ...indented(usual), '}'];
}

const numbered = (stem: string, count: number): string[] =>
  Array.from({ length: count }, (_, index) => `${stem}${index + 1}`);

function pictureOf(plan: GuessPlan, examples: readonly Example[], { outcome }: Example): readonly string[] {
  return (plan.paintsEachCase ? outcome : (examples[0]?.outcome ?? outcome)).screen;
}

function functionOf(name: string, plan: GuessPlan): string[] {
  const examples = plan.examples.filter(({ input }) => input.called?.name === name);
  const branches = examples.map((example) => {
    const { result } = example.outcome;
    const value = result?.plain === undefined ? result?.written : written(result.plain);
    return {
      values: literalsOf(argumentsIn(example.input.called?.call ?? '', name) ?? []) ?? [],
      statements: [...painting(pictureOf(plan, examples, example)), ...(value ? [`return ${value};`] : [])],
    };
  });
  const parameters = numbered('p', Math.max(...branches.map(({ values }) => values.length)));
  return [
    ...sizing(examples[0]?.outcome.screen ?? []),
    `function ${name}(${parameters.join(', ')}) {`,
    ...indented(choosing(parameters, branches)),
    '}',
  ];
}

function mainOf(plan: GuessPlan): string[] {
  const examples = plan.examples.filter(({ input }) => !input.called);
  if (examples.length === 0) return [];
  const first = literalFirstValues(plan.solution);
  // To read past the lines that a case types would end its run.
  const typed = numbered('t', Math.min(...examples.map(({ input }) => input.lines?.length ?? 0)));
  const branches = examples.map((example) => ({
    values: [
      ...plan.variables.map((name) => example.input.with?.[name] ?? first.get(name) ?? 0),
      ...(example.input.lines ?? []),
    ],
    statements: showing({ ...example.outcome, screen: pictureOf(plan, examples, example) }, plan.aspects),
  }));
  const body = choosing([...plan.variables, ...typed], branches);
  return [
    ...plan.variables.map((name) => `let ${name} = ${written(first.get(name) ?? 0)};`),
    ...(body[0]?.startsWith('if') ? typed.map((name) => `const ${name} = prompt();`) : []),
    ...body,
  ];
}

/** A program that knows each example by its input and repeats its result. In pseudo-code it repeats the first. */
export function writeGuess(plan: GuessPlan): string {
  if (plan.isPseudo) {
    const first = plan.examples.find(({ input }) => !input.called);
    return (first ? showing(first.outcome, plan.aspects) : []).map((line) => line.slice(0, -1)).join('\n');
  }
  const functions = new Set(plan.examples.flatMap(({ input }) => input.called?.name ?? []));
  return [...[...functions].flatMap((name) => functionOf(name, plan)), ...mainOf(plan)].join('\n');
}
