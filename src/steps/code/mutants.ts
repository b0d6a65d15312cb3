import type { AnyNode } from 'acorn';
import { fullAncestor } from 'acorn-walk';
import { COLOURS } from '../../../sandbox/colours.ts';
import { Lines } from '../../language/lines.ts';
import { parseJavaScript } from '../../language/parse.ts';
import { applyEdits, type TextEdit } from '../../language/problem.ts';

/** A program with one small thing broken. */
export interface Mutant {
  readonly source: string;
  readonly line: number;
  /** The text that went, and what came in its place: nothing for a dropped statement. */
  readonly before: string;
  readonly after: string;
}

const OTHER_OPERATORS: Record<string, string[]> = {
  '<': ['<=', '>='],
  '<=': ['<', '>'],
  '>': ['>=', '<='],
  '>=': ['>', '<'],
  '==': ['!='],
  '!=': ['=='],
  '===': ['!=='],
  '!==': ['==='],
  '&&': ['||'],
  '||': ['&&'],
  '+': ['-'],
  '-': ['+'],
};

const DROPPABLE = /^(Expression|If|Return|Break|Continue|While|For|ForOf)Statement$/;

function editsOf(node: AnyNode, text: string): TextEdit[] {
  const instead = (...texts: unknown[]): TextEdit[] =>
    texts.map((other) => ({ start: node.start, end: node.end, text: String(other) }));
  if (node.type === 'BinaryExpression' || node.type === 'LogicalExpression') {
    const start = text.indexOf(node.operator, node.left.end);
    return (OTHER_OPERATORS[node.operator] ?? []).map((other) => ({
      start,
      end: start + node.operator.length,
      text: other,
    }));
  }
  if (node.type === 'Literal' && typeof node.value === 'number')
    return instead(node.value + 1, node.value >= 1 ? node.value - 1 : `(${node.value - 1})`);
  if (node.type === 'Literal' && typeof node.value === 'boolean') return instead(!node.value);
  const colour = node.type === 'Identifier' ? COLOURS.findIndex((name) => name === node.name) : -1;
  if (colour >= 0) return instead(COLOURS[(colour + 1) % COLOURS.length]);
  return DROPPABLE.test(node.type) ? instead(';') : [];
}

/** Every way to flip a comparison or an operator, shift a constant, or drop a statement, in the order of the text. */
export function mutantsOf(text: string): Mutant[] {
  const { ast } = parseJavaScript(text);
  const edits: TextEdit[] = [];
  if (ast) fullAncestor(ast, (node) => void edits.push(...editsOf(node, text)));
  const lines = new Lines(text);
  return edits
    .sort((a, b) => a.start - b.start)
    .map((edit) => ({
      source: applyEdits(text, [edit]),
      line: lines.positionOf(edit.start).line,
      before: text.slice(edit.start, edit.end),
      after: edit.text === ';' ? '' : edit.text,
    }));
}
