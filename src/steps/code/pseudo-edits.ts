import type { TextEdit } from '../../language/problem.ts';
import type { Expression, Statement } from '../../language/pseudo/ast.ts';
import { parsePseudo } from '../../language/pseudo/parse.ts';
import { routinesOf, statementsIn } from '../../language/pseudo/walk.ts';
import type { Span } from '../../language/rewriter.ts';
import { otherColours, otherNumbers, OTHER_OPERATORS } from './other-values.ts';

/** What stands in the place of a dropped statement. */
export const PSEUDO_NOTHING = 'pass';

const DROPPABLE = ['assignment', 'expression', 'return', 'break', 'continue'];

function instead({ start, end }: Span, texts: readonly string[]): TextEdit[] {
  return texts.map((text) => ({ start, end, text }));
}

function operatorEdits(operator: string, start: number): TextEdit[] {
  return instead({ start, end: start + operator.length }, OTHER_OPERATORS[operator] ?? []);
}

function expressionEdits(node: Expression): TextEdit[] {
  switch (node.kind) {
    case 'literal':
      if (typeof node.value === 'boolean') return instead(node, [node.value ? 'False' : 'True']);
      return typeof node.value === 'number' ? instead(node, otherNumbers(node.value)) : [];
    case 'name':
      return instead(node, otherColours(node.name));
    case 'binary':
      return [...operatorEdits(node.operator, node.at), ...[node.left, node.right].flatMap(expressionEdits)];
    case 'not':
    case 'negative':
      return expressionEdits(node.operand);
    case 'attribute':
      return expressionEdits(node.owner);
    case 'element':
      return [node.owner, node.rank].flatMap(expressionEdits);
    case 'call':
      return [node.callee, ...node.values].flatMap(expressionEdits);
    case 'sequence':
    case 'set':
      return node.items.flatMap(expressionEdits);
    default:
      return [];
  }
}

function expressionsOf(statement: Statement): readonly (Expression | undefined)[] {
  switch (statement.kind) {
    case 'assignment':
      return [...statement.targets, ...statement.values];
    case 'for':
      return [statement.over, statement.last];
    case 'while':
      return [statement.test];
    case 'expression':
    case 'return':
      return [statement.value];
    case 'if':
      return statement.branches.map(({ test }) => test);
    case 'match':
      return [statement.subject, ...statement.cases.flatMap(({ patterns }) => patterns)];
    default:
      return [];
  }
}

function statementEdits(statement: Statement, text: string): TextEdit[] {
  const edits = expressionsOf(statement).flatMap((node) => (node ? expressionEdits(node) : []));
  if (DROPPABLE.includes(statement.kind)) edits.push(...instead(statement, [PSEUDO_NOTHING]));
  if (statement.kind === 'assignment' && statement.operator) {
    const at = text.indexOf(`${statement.operator}=`, statement.targets.at(-1)?.end);
    edits.push(...operatorEdits(statement.operator, at));
  }
  // A condition such as `x.est_vide()` has no operator to flip.
  for (const { test } of statement.kind === 'if' ? statement.branches : [])
    if (test && test.kind !== 'binary') edits.push(...instead(test, ['True', 'False']));
  return edits;
}

/** Every small way to break a program in pseudo-code. */
export function pseudoEdits(text: string): TextEdit[] {
  const { ast } = parsePseudo(text);
  if (!ast) return [];
  const bodies = [ast.items, ...routinesOf(ast).map(({ body }) => body)];
  return bodies.flatMap(statementsIn).flatMap((statement) => statementEdits(statement, text));
}
