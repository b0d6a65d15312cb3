import type { AnyNode, Program } from 'acorn';
import { isDummy, parse as parseLoosely } from 'acorn-loose';
import { parseJavaScript } from '../../../language/parse.ts';
import type { Source } from '../../../language/source.ts';
import { testedKeys } from '../../../language/tested-keys.ts';
import type { Design } from './design.ts';
import { codeNames, SCREEN_PREFIX } from './names.ts';
import { filledRows, plannedKeys } from './rows.ts';

export type DriftKind = 'variables' | 'functions' | 'keys';

export interface Difference {
  /** Planned, but not in the code. Variables and functions go by their `codeNames`. */
  readonly missing: readonly string[];
  /** Planned, and in the code. */
  readonly written: readonly string[];
  /** In the code, but not planned. */
  readonly unplanned: readonly string[];
}

export type Drift = Readonly<Record<DriftKind, Difference>>;

interface Declared {
  readonly kind: 'variables' | 'functions';
  readonly name: string;
}

/** Where the code has left the design. Broken code is read as far as it can be; nothing comes of code nested too deep. */
export function findDrift(design: Pick<Design, DriftKind>, source: Source): Drift | undefined {
  try {
    const own = treeOf(source.text);
    // A lesson's supporting files can fulfil the plan, but the learner did not write them.
    const all = [...(source.support ?? []).map(({ text }) => treeOf(text)), own];
    const names = codeNames(design);
    const compareNames = (kind: 'variables' | 'functions'): Difference => {
      const planned = filledRows<Design[typeof kind][number]>(design[kind]).flatMap(
        ({ number }) => names[kind][number - 1] ?? [],
      );
      // A screen that was put into the code was planned as a screen.
      const mine = namesIn([own], kind).filter(
        (name) => kind !== 'functions' || !name.startsWith(SCREEN_PREFIX),
      );
      return compare(planned, mine, namesIn(all, kind));
    };
    return {
      variables: compareNames('variables'),
      functions: compareNames('functions'),
      keys: compare(plannedKeys(design), testedKeys([own]), testedKeys(all)),
    };
  } catch {
    return undefined;
  }
}

function treeOf(text: string): Program {
  return parseJavaScript(text).ast ?? parseLoosely(text, { ecmaVersion: 'latest' });
}

function compare(planned: readonly string[], own: readonly string[], present: readonly string[]): Difference {
  return {
    missing: planned.filter((name) => !present.includes(name)),
    written: planned.filter((name) => present.includes(name)),
    unplanned: own.filter((name) => !planned.includes(name)),
  };
}

function namesIn(trees: readonly Program[], wanted: Declared['kind']): string[] {
  const declared = trees.flatMap(({ body }) => body.flatMap(declaredBy));
  return [...new Set(declared.filter(({ kind }) => kind === wanted).map(({ name }) => name))];
}

function declaredBy(node: AnyNode): Declared[] {
  if (node.type === 'FunctionDeclaration') return bind(node.id, node);
  if (node.type === 'VariableDeclaration') return node.declarations.flatMap(({ id, init }) => bind(id, init));
  if (node.type !== 'ExpressionStatement' || node.expression.type !== 'AssignmentExpression') return [];
  return node.expression.operator === '=' ? bind(node.expression.left, node.expression.right) : [];
}

function bind(target: AnyNode | null, value?: AnyNode | null): Declared[] {
  switch (target?.type) {
    case 'Identifier':
      if (isDummy(target)) return [];
      return [{ kind: value?.type.includes('Function') ? 'functions' : 'variables', name: target.name }];
    case 'ArrayPattern':
      return target.elements.flatMap((element) => bind(element));
    case 'ObjectPattern':
      return target.properties.flatMap((field) => bind('value' in field ? field.value : field));
    case 'AssignmentPattern':
      return bind(target.left);
    case 'RestElement':
      return bind(target.argument);
    default:
      return [];
  }
}

export interface DriftRequest {
  readonly design: Pick<Design, DriftKind>;
  readonly source: Source;
}
