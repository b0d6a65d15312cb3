import type { Expression } from 'acorn';
import { parseJavaScript } from '../../../language/parse.ts';

export interface Written {
  readonly node: Expression;
  /** Without the spaces, comments and semicolon around it. */
  readonly text: string;
}

const OPENING = 'let _ = [';

/** Reads an initial value, which must be one expression and nothing more. It is never run here. */
export function readExpression(written: string): Written | undefined {
  const source = `${OPENING}${written.trim().replace(/;$/, '')}\n]`;
  const [statement, ...others] = parseJavaScript(source).ast?.body ?? [];
  if (statement?.type !== 'VariableDeclaration' || others.length > 0) return undefined;
  const list = statement.declarations[0]?.init;
  if (list?.type !== 'ArrayExpression' || list.end !== source.length) return undefined;
  const [node, ...more] = list.elements;
  if (!node || more.length > 0 || node.type === 'SpreadElement') return undefined;
  const text = source.slice(node.start, node.end);
  return { node, text: node.type === 'SequenceExpression' ? `(${text})` : text };
}
