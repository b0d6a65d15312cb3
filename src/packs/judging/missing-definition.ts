import { closest } from '../../language/mistakes/spelling.ts';
import { parseJavaScript } from '../../language/parse.ts';
import { parsePseudo } from '../../language/pseudo/parse.ts';
import { classesOf, isRoutine } from '../../language/pseudo/walk.ts';
import { globalNames } from '../../language/scopes.ts';
import { phrase, type Phrase } from '../../platform/i18n/message.ts';
import type { Exercise } from '../exercise.ts';
import type { Failure } from '../verdict.ts';
import { blameText, missingText } from '../words/blame.ts';
import type { CheckFailure } from './judge.ts';

interface Definition {
  readonly kind: keyof typeof missingText;
  readonly name: string;
  /** A method's class. */
  readonly owner?: string;
}

function pseudoDefinitions(text: string): Definition[] | undefined {
  const { ast } = parsePseudo(text);
  if (!ast) return undefined;
  const functions = ast.items
    .filter(isRoutine)
    .map(({ name }) => ({ kind: 'function', name: name.name }) as const);
  const classes = classesOf(ast).flatMap(({ name: { name: owner }, routines }): Definition[] => [
    { kind: 'class', name: owner },
    ...routines
      .filter(({ kind }) => kind === 'method')
      .map(({ name }) => ({ kind: 'method', name: name.name, owner }) as const),
  ]);
  return [...classes, ...functions];
}

/** Nothing when the text cannot be parsed. */
function definitionsOf(text: string, { surroundings }: Exercise): Definition[] | undefined {
  if (surroundings.language === 'pseudo') return pseudoDefinitions(text);
  const { ast } = parseJavaScript(text);
  return ast && globalNames(ast).map((name) => ({ kind: 'name', name }));
}

function without(all: readonly Definition[], others: readonly Definition[]): Definition[] {
  const keys = new Set(others.map(({ owner, name }) => `${owner}.${name}`));
  return all.filter(({ owner, name }) => !keys.has(`${owner}.${name}`));
}

function mentions(text: string, name: string): boolean {
  return text.split(/[^\p{L}\p{N}_$]+/u).includes(name);
}

function nearName({ kind, name, owner }: Definition, spare: readonly Definition[]): string | undefined {
  const names = spare
    .filter((other) => other.kind === kind && other.owner === owner)
    .map((other) => other.name);
  return closest(name, names)[0];
}

function withNear(what: Phrase, name: string, near: string | undefined): Phrase {
  return near === undefined ? what : phrase(blameText.nearName, { what, name, near });
}

function failureOf({ kind, name, owner = '' }: Definition, near?: string): Failure {
  const what = withNear(phrase(missingText[kind], { name, owner }), name, near);
  return { code: `no-${kind}`, place: owner ? `${owner}.${name}` : name, what };
}

/** Where a failure comes from something that the solution defines and the answer does not, says that instead. */
export function missingDefinition(
  finding: CheckFailure,
  answer: string,
  exercise: Exercise,
): Failure | undefined {
  const own = definitionsOf(answer, exercise);
  const model = definitionsOf(exercise.solution.source, exercise);
  if (!own || !model) return undefined;
  const [missing, spare] = [without(model, own), without(own, model)];
  const { lacks, origin } = finding;
  if (lacks) {
    const [near] = closest(
      lacks,
      spare.map(({ name }) => name),
    );
    return near ? { ...finding, what: withNear(finding.what, lacks, near) } : undefined;
  }

  const packCode = [
    ...Object.values(exercise.scripts),
    ...(exercise.surroundings.support ?? []).map(({ text }) => text),
  ];
  const isUsedByPack = ({ name }: Definition): boolean => packCode.some((text) => mentions(text, name));
  const isCause = ({ kind, name }: Definition): boolean =>
    origin?.unknownName
      ? name === origin.unknownName
      : kind === 'method' && mentions(origin?.text ?? '', name);
  // A class of pseudo-code is added to across files, so a misspelt name may be no error at all, and only go unused.
  const isMisspelt = (one: Definition): boolean =>
    one.kind !== 'name' && isUsedByPack(one) && nearName(one, spare) !== undefined;
  const found = missing.find(isMisspelt) ?? missing.find(isCause);
  return found && failureOf(found, nearName(found, spare));
}
