import type { AnyNode } from 'acorn';
import { full } from 'acorn-walk';
import { LIMITS } from '../../../../sandbox/limits.ts';
import { assignmentsOf } from '../../../language/first-values.ts';
import {
  argumentsIn,
  isCallOf,
  literalFirstValues,
  literalOf,
  literalsOf,
} from '../../../language/literal-values.ts';
import { parseJavaScript } from '../../../language/parse.ts';
import { mentions, type Source } from '../../../language/source.ts';
import { phrase, type Phrase } from '../../../platform/i18n/message.ts';
import type { CaseInput } from '../../../steps/code/outcome.ts';
import { caseText } from '../words/cases.ts';

/** What differs from one case to the next. */
export type Varying =
  | { readonly kind: 'lines' }
  | { readonly kind: 'function'; readonly name: string; readonly parameters: readonly string[] }
  | { readonly kind: 'variables'; readonly names: readonly string[] };

/** A comma may be part of a typed number. */
export const LINE_SEPARATOR = ';';

function functionsOf(text: string): Varying[] {
  const varying = (id: AnyNode, value: AnyNode): Varying[] =>
    id.type === 'Identifier' && 'params' in value && value.params.length > 0
      ? [
          {
            kind: 'function',
            name: id.name,
            parameters: value.params.map(({ start, end }) => text.slice(start, end)),
          },
        ]
      : [];
  return (parseJavaScript(text).ast?.body ?? []).flatMap((statement) =>
    statement.type === 'FunctionDeclaration'
      ? varying(statement.id, statement)
      : assignmentsOf(statement).flatMap(({ target, value }) => varying(target, value)),
  );
}

/** All that could vary in a solution, the likeliest first. Of its variables, the first is chosen. */
export function whatCanVary(source: Source): Varying[] {
  const lines: Varying[] = mentions(source, ['Citeste', 'prompt']) ? [{ kind: 'lines' }] : [];
  if (source.language === 'pseudo') return lines;
  const names = [...literalFirstValues(source.text).keys()].slice(0, 1);
  return [
    ...lines,
    ...functionsOf(source.text),
    ...(names.length > 0 ? [{ kind: 'variables', names } as const] : []),
  ];
}

/** The values that the solution itself has, where they can be read off it. */
export function ownValues(text: string, varying: Varying): unknown[] | undefined {
  const first = literalFirstValues(text);
  if (varying.kind === 'variables') return varying.names.map((name) => first.get(name));
  const { ast } = parseJavaScript(text);
  if (varying.kind === 'lines' || !ast) return undefined;
  let found: unknown[] | undefined;
  full(ast, (node) => {
    if (!isCallOf(node, varying.name)) return;
    const values = node.arguments.map((each) =>
      each.type === 'Identifier' ? first.get(each.name) : literalOf(each),
    );
    if (!values.includes(undefined)) found = values;
  });
  return found;
}

/** One case as the teacher writes it. */
export function rowOf(varying: Varying, values: readonly unknown[]): string {
  return varying.kind === 'lines'
    ? values.map(String).join(`${LINE_SEPARATOR} `)
    : values.map((value) => JSON.stringify(value)).join(', ');
}

export type Reading = { readonly input: CaseInput } | { readonly input?: undefined; readonly error: Phrase };

function variablesIn(row: string, names: readonly string[], solution: string): Reading {
  const nodes = argumentsIn(`f(${row})`, 'f');
  const holdsText =
    names.length === 1 && typeof literalFirstValues(solution).get(names[0] ?? '') === 'string';
  const values = holdsText && !/^["']/.test(row) ? [row] : nodes && literalsOf(nodes);
  if (!values) return { error: phrase(caseText.notValues) };
  if (values.length !== names.length)
    return { error: phrase(caseText.valueCount, { names: names.join(', ') }) };
  return { input: { with: Object.fromEntries(names.map((name, index) => [name, values[index]])) } };
}

export function readRow(varying: Varying, row: string, solution: string): Reading {
  if (row.length > LIMITS.typedLength)
    return { error: phrase(caseText.longRow, { most: LIMITS.typedLength }) };
  if (varying.kind === 'lines')
    return { input: { lines: row.split(LINE_SEPARATOR).map((line) => line.trim()) } };
  // A case is shown as `n = 12`. Typed so, it would assign to a variable of the learner's, or be taken for a text.
  if (argumentsIn(`f(${row})`, 'f')?.some(({ type }) => type === 'AssignmentExpression'))
    return { error: phrase(caseText.onlyValues) };
  if (varying.kind === 'variables') return variablesIn(row, varying.names, solution);
  const { name, parameters } = varying;
  const call = argumentsIn(row, name) ? row.replace(/;$/, '') : `${name}(${row})`;
  const count = argumentsIn(call, name)?.length;
  if (count === undefined) return { error: phrase(caseText.notValues) };
  // A parameter with a default value, or one that gathers the rest, leaves the number open.
  const isCounted = parameters.every((parameter) => !/=|\.\.\./.test(parameter));
  if (isCounted && count !== parameters.length)
    return { error: phrase(caseText.valueCount, { names: parameters.join(', ') }) };
  return { input: { called: { name, call } } };
}
