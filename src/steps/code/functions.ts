import type { AnyNode } from 'acorn';
import { fullAncestor } from 'acorn-walk';
import { parseJavaScript } from '../../language/parse.ts';
import { parsePseudo } from '../../language/pseudo/parse.ts';
import { classesOf, isRoutine, statementsIn } from '../../language/pseudo/walk.ts';
import type { Routine } from '../../language/pseudo/ast.ts';
import type { Span } from '../../language/rewriter.ts';
import type { Language } from '../../language/source.ts';
import { nameOf } from '../../language/tree.ts';

/** A function or method of a program, and where its text lies. */
interface NamedFunction extends Span {
  readonly name: string;
  /** The class of a method. */
  readonly owner?: string;
}

function functionName(node: AnyNode): string | undefined {
  if (node.type === 'FunctionDeclaration') return nameOf(node.id);
  if (node.type === 'MethodDefinition') return nameOf(node.key);
  if (node.type === 'Property' && node.value.type.endsWith('FunctionExpression')) return nameOf(node.key);
  if (node.type === 'VariableDeclarator' && node.init?.type.endsWith('FunctionExpression'))
    return nameOf(node.id);
  return undefined;
}

function javaScriptFunctions(text: string): NamedFunction[] {
  const { ast } = parseJavaScript(text);
  if (!ast) return [];
  const functions: NamedFunction[] = [];
  fullAncestor(ast, (node, _state, ancestors) => {
    const name = functionName(node);
    const holder = ancestors.at(-3);
    const owner = holder?.type === 'ClassDeclaration' ? nameOf(holder.id) : undefined;
    if (name) functions.push({ name, owner, start: node.start, end: node.end });
  });
  return functions;
}

function pseudoFunctions(text: string): NamedFunction[] {
  const { ast } = parsePseudo(text);
  if (!ast) return [];
  const named = ({ name, start, end, body }: Routine, owner?: string): NamedFunction => ({
    name: name.name,
    owner,
    start,
    end: statementsIn(body).reduce((last, statement) => Math.max(last, statement.end), end),
  });
  return [
    ...ast.items.filter(isRoutine).map((routine) => named(routine)),
    ...classesOf(ast).flatMap(({ name, routines }) => routines.map((routine) => named(routine, name.name))),
  ];
}

/** Where a program defines the functions of a name. A method goes by its own name, or by `Class.method`. */
export function functionsNamed(wanted: string, text: string, language: Language | undefined): Span[] {
  const functions = language === 'pseudo' ? pseudoFunctions(text) : javaScriptFunctions(text);
  return functions.filter(({ name, owner }) =>
    [name, owner && `${owner}.${name}`].some((each) => each?.normalize() === wanted.normalize()),
  );
}
