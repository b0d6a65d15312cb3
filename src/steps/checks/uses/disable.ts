import type { AnyNode, Program } from 'acorn';
import { fullAncestor } from 'acorn-walk';
import { isLoop, withLabels } from '../../../language/instrument.ts';
import { Rewriter } from '../../../language/rewriter.ts';
import type { Construct } from './check.ts';

interface Site {
  readonly node: AnyNode;
  readonly parent?: AnyNode;
  readonly ancestors: readonly AnyNode[];
  readonly rewriter: Rewriter;
  /** The names that the program calls. */
  readonly called: ReadonlySet<string>;
}

type Mutation = (site: Site) => void;

/** Keeps arrays as they are, but takes the values out of them. */
const HELPERS = `
function $$blank(value) { return Array.isArray(value) ? value : undefined }
function $$blanks(items) { return Array.isArray(items) ? items.map($$blank) : items }`;

function iteratedArray(node: AnyNode): AnyNode | undefined {
  if (node.type !== 'CallExpression' || node.callee.type !== 'MemberExpression') return undefined;
  const { property, object } = node.callee;
  return property.type === 'Identifier' && /^(forEach|map)$/.test(property.name) ? object : undefined;
}

const stopAfterOneTurn =
  (kinds: RegExp): Mutation =>
  ({ node, ancestors, rewriter }) => {
    if (!isLoop(node) || !kinds.test(node.type)) return;
    rewriter.wrap(node.body, '{if ($$turns++) break;', '}');
    rewriter.wrap(withLabels(ancestors), '{let $$turns = 0;', '}');
  };

const decide =
  (outcome: boolean): Mutation =>
  ({ node, rewriter }) => {
    if (node.type === 'IfStatement' || node.type === 'ConditionalExpression')
      rewriter.wrap(node.test, '((', `), ${outcome})`);
    if (node.type === 'SwitchStatement') rewriter.wrap(node.discriminant, '((', '), NaN)');
  };

/** A function of the learner's own that the program calls by name. */
function calledFunction({ node, parent, called }: Site): Extract<AnyNode, { params: unknown }> | undefined {
  if (!('params' in node)) return undefined;
  const id = parent?.type === 'VariableDeclarator' ? parent.id : node.id;
  return id?.type === 'Identifier' && called.has(id.name) ? node : undefined;
}

const startFunctionsWith =
  (statement: (parameters: string[]) => string): Mutation =>
  (site) => {
    const { params, body } = calledFunction(site) ?? {};
    if (!params || !body) return;
    const opening = statement(
      params.flatMap((parameter) => (parameter.type === 'Identifier' ? parameter.name : [])),
    );
    if (body.type === 'BlockStatement') site.rewriter.wrap(body, `{${opening};`, '}');
    else site.rewriter.wrap(body, `(() => {${opening}; return (`, ')})()');
  };

const blankElements: Mutation = ({ node, parent, rewriter }) => {
  const isWritten =
    parent?.type === 'UpdateExpression' || (parent?.type === 'AssignmentExpression' && parent.left === node);
  if (node.type === 'MemberExpression' && node.computed && !isWritten) rewriter.wrap(node, '$$blank(', ')');
  const items = node.type === 'ForOfStatement' ? node.right : iteratedArray(node);
  if (items) rewriter.wrap(items, '$$blanks(', ')');
};

function assignedValue(node: AnyNode): AnyNode | null | undefined {
  if (node.type === 'VariableDeclarator') return node.init;
  return node.type === 'AssignmentExpression' ? node.right : undefined;
}

const forgetValues: Mutation = ({ node, rewriter }) => {
  const value = assignedValue(node);
  if (value) rewriter.wrap(value, 'void (', ')');
};

const shortenArrays: Mutation = ({ node, rewriter }) => {
  const items = iteratedArray(node);
  if (items) rewriter.wrap(items, 'Array.from(', ').slice(0, 1)');
};

/** For each construct, the ways of disabling it; each way may be made of several parts. */
const MUTATIONS: Record<Construct, Mutation[][]> = {
  loop: [[stopAfterOneTurn(/./), shortenArrays]],
  for: [[stopAfterOneTurn(/^For/)]],
  while: [[stopAfterOneTurn(/While/)]],
  if: [[decide(true)], [decide(false)]],
  variable: [[forgetValues]],
  function: [[startFunctionsWith(() => 'return')]],
  parameter: [[startFunctionsWith((names) => [...names, 'undefined'].join(' = '))]],
  vector: [[blankElements]],
  matrix: [[blankElements]],
};

function makesMatrix(node: AnyNode): boolean {
  if (node.type === 'ArrayExpression')
    return node.elements.some((element) => element?.type === 'ArrayExpression');
  if (node.type === 'CallExpression')
    return node.callee.type === 'Identifier' && node.callee.name === 'Matrice';
  return (
    node.type === 'MemberExpression' &&
    node.computed &&
    node.object.type === 'MemberExpression' &&
    node.object.computed
  );
}

/** The program with a construct disabled, in each way that there is. A program without it comes back unchanged. */
export function withDisabled(text: string, ast: Program, construct: Construct): string[] {
  const called = new Set<string>();
  let hasMatrix = false;
  fullAncestor(ast, (node) => {
    if (node.type === 'CallExpression' && node.callee.type === 'Identifier') called.add(node.callee.name);
    hasMatrix ||= makesMatrix(node);
  });
  if (construct === 'matrix' && !hasMatrix) return [text];
  return MUTATIONS[construct].map((parts) => {
    const rewriter = new Rewriter(text);
    fullAncestor(ast, (node, _state, ancestors) => {
      for (const part of parts) part({ node, parent: ancestors.at(-2), ancestors, rewriter, called });
    });
    const { code } = rewriter.finish();
    return code === text ? text : code + HELPERS;
  });
}
