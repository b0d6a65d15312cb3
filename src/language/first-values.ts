import type { AnyNode, Program } from 'acorn';
import { assignmentIn, type Assignment } from './assignments.ts';
import { parseJavaScript } from './parse.ts';
import { applyEdits, type TextEdit } from './problem.ts';

export function assignmentsOf(statement: AnyNode): Assignment[] {
  if (statement.type === 'VariableDeclaration')
    return statement.declarations.flatMap((each) => assignmentIn(each) ?? []);
  const assignment = statement.type === 'ExpressionStatement' && assignmentIn(statement.expression);
  return assignment ? [assignment] : [];
}

function firstValueOf(ast: Program, name: string): AnyNode | undefined {
  return ast.body
    .flatMap(assignmentsOf)
    .find(({ target }) => target.type === 'Identifier' && target.name === name)?.value;
}

/** The program with other first values for some top-level variables. Its lines keep their numbers. */
export function withFirstValues(
  text: string,
  values: Readonly<Record<string, unknown>>,
): { text: string; missing?: string } {
  const { ast } = parseJavaScript(text);
  const edits: TextEdit[] = [];
  for (const [name, value] of Object.entries(values)) {
    const node = ast && firstValueOf(ast, name);
    if (!node) return { text, missing: name };
    const lineEnds = text.slice(node.start, node.end).replace(/[^\n]/g, '');
    edits.push({ start: node.start, end: node.end, text: lineEnds + JSON.stringify(value) });
  }
  return { text: applyEdits(text, edits) };
}
