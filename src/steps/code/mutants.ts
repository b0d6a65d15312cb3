import type { AnyNode } from 'acorn';
import { fullAncestor } from 'acorn-walk';
import { Lines } from '../../language/lines.ts';
import { parseJavaScript } from '../../language/parse.ts';
import { applyEdits, type TextEdit } from '../../language/problem.ts';
import type { Span } from '../../language/rewriter.ts';
import type { Language } from '../../language/source.ts';
import { otherColours, otherNumbers, OTHER_OPERATORS } from './other-values.ts';
import { pseudoEdits, PSEUDO_NOTHING } from './pseudo-edits.ts';

/** A program with one small thing broken. */
export interface Mutant {
  readonly source: string;
  readonly line: number;
  /** The text that went, and what came in its place: nothing for a dropped statement. */
  readonly before: string;
  readonly after: string;
}

const JAVASCRIPT_NOTHING = ';';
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
  if (node.type === 'Literal' && typeof node.value === 'number') return instead(...otherNumbers(node.value));
  if (node.type === 'Literal' && typeof node.value === 'boolean') return instead(!node.value);
  if (node.type === 'Identifier') return instead(...otherColours(node.name));
  return DROPPABLE.test(node.type) ? instead(JAVASCRIPT_NOTHING) : [];
}

function javaScriptEdits(text: string): TextEdit[] {
  const { ast } = parseJavaScript(text);
  const edits: TextEdit[] = [];
  if (ast) fullAncestor(ast, (node) => void edits.push(...editsOf(node, text)));
  return edits;
}

/** Every way to flip a comparison or an operator, shift a constant, or drop a statement, in the order of the text. */
export function mutantsOf(
  text: string,
  language: Language = 'javascript',
  within: readonly Span[] = [{ start: 0, end: text.length }],
): Mutant[] {
  const edits = language === 'pseudo' ? pseudoEdits(text) : javaScriptEdits(text);
  const lines = new Lines(text);
  return edits
    .filter((edit) => within.some(({ start, end }) => start <= edit.start && edit.end <= end))
    .sort((a, b) => a.start - b.start)
    .map((edit) => ({
      source: applyEdits(text, [edit]),
      line: lines.positionOf(edit.start).line,
      before: text.slice(edit.start, edit.end),
      after: [JAVASCRIPT_NOTHING, PSEUDO_NOTHING].includes(edit.text) ? '' : edit.text,
    }));
}
