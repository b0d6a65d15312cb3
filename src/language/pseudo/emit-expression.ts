import type { Attribute, Binary, Call, Expression, Name, Routine } from './ast.ts';
import { commas, js, literal, type Code } from './code.ts';
import type { Helper } from './guest/runtime.ts';
import { compiledName } from './words.ts';

/** What the code of one method, or of a file's top level, has to know. */
export interface Scope {
  readonly className?: string;
  readonly routine?: Routine;
  /** Local variables, which may be read before they have a value. */
  readonly locals: ReadonlySet<string>;
  /** Names that are likely to be methods, and so are checked when they are read as attributes. */
  readonly methods: ReadonlySet<string>;
  readonly temporaries: Set<string>;
}

const OPERATIONS = {
  '+': 'add',
  '-': 'subtract',
  '*': 'multiply',
  '/': 'divide',
  '//': 'quotient',
  '%': 'remainder',
  '<': 'less',
  '<=': 'atMost',
  '>': 'greater',
  '>=': 'atLeast',
} as const;

/** A call of the run-time library, whose errors point at `at`. */
export function helper(name: Helper, at: number, ...values: Code[]): Code {
  return [at, `$$${name}(`, commas(values), at, ')'];
}

export function misplaced(word: string, at: number): Code {
  return helper('misplaced', at, literal(word));
}

export function member({ name, start }: Name): Code {
  return [start, name === '__proto__' ? compiledName(name) : name];
}

export function value(node: Expression, scope: Scope): Code {
  const { start } = node;
  switch (node.kind) {
    case 'literal':
      return literal(node.value);
    case 'name': {
      const name = [start, compiledName(node.name)];
      return scope.locals.has(node.name)
        ? js`(${name}??${helper('local', start, name, literal(node.name))})`
        : name;
    }
    case 'self':
      return scope.className ? 'self' : misplaced('self', start);
    case 'super':
      return helper('bareSuper', start);
    case 'sequence':
      return js`[${values(node.items, scope)}]`;
    case 'set':
      return helper('set', start, js`[${values(node.items, scope)}]`);
    case 'undesigned':
      return helper('undesigned', start, literal(node.prose.slice(0, 200)));
    case 'not':
      return js`(!${condition(node.operand, scope)})`;
    case 'negative':
      return helper('negative', start, value(node.operand, scope));
    case 'binary':
      return binary(node, scope);
    case 'attribute':
      return attribute(node, scope);
    case 'element':
      return helper('element', node.rank.start, value(node.owner, scope), value(node.rank, scope));
    case 'call':
      return js`(${call(node, scope)}??null)`;
  }
}

function values(nodes: readonly Expression[], scope: Scope): Code {
  return commas(nodes.map((node) => value(node, scope)));
}

function isBoolean(node: Expression): boolean {
  if (node.kind === 'literal') return typeof node.value === 'boolean';
  return node.kind === 'not' || (node.kind === 'binary' && !/^[-+*/%]/.test(node.operator));
}

export function condition(node: Expression, scope: Scope): Code {
  if (isBoolean(node)) return value(node, scope);
  return js`(($$v=${value(node, scope)})===true||$$v!==false&&${helper('notCondition', node.start, '$$v')})`;
}

export function equality(left: Code, right: Code, isSimple: boolean, at: number): Code {
  return isSimple ? js`(${left}===${right})` : helper('same', at, left, right);
}

function binary({ operator, at, left, right }: Binary, scope: Scope): Code {
  if (operator === 'and' || operator === 'or')
    return js`(${condition(left, scope)}${operator === 'and' ? '&&' : '||'}${condition(right, scope)})`;
  const [a, b] = [value(left, scope), value(right, scope)];
  const not = operator === '!=' || operator === 'not in' ? '!' : '';
  if (operator === 'in' || operator === 'not in') return js`(${not}${helper('isIn', at, a, b)})`;
  if (operator === '==' || operator === '!=')
    return js`(${not}${equality(a, b, left.kind === 'literal' || right.kind === 'literal', at)})`;
  return helper(OPERATIONS[operator], at, a, b);
}

/** The code that computes a value, and the code that gives it again straight afterwards. */
function kept(node: Expression, scope: Scope): { first: Code; again: Code } {
  return node.kind === 'self' && scope.className
    ? { first: 'self', again: 'self' }
    : { first: js`($$v=${value(node, scope)})`, again: '$$v' };
}

/** Where all is well, reading an attribute or finding a method calls no helper: calls are what the engine is slow at. */
function attribute({ owner, name }: Attribute, scope: Scope): Code {
  const key = literal(name.name === '__proto__' ? compiledName(name.name) : name.name);
  if (scope.methods.has(name.name)) return helper('attribute', name.start, value(owner, scope), key);
  const { first, again } = kept(owner, scope);
  return js`(${first}?.${member(name)}??${helper('attribute', name.start, again, key)})`;
}

export function call({ callee, values: given, start }: Call, scope: Scope): Code {
  const count = String(given.length);
  const list = values(given, scope);
  const ofParent = (name: string, at: number): Code =>
    scope.className
      ? js`${helper('inherited', at, literal(scope.className), literal(name), count)}.call(self,${list}${at})`
      : misplaced('super', start);

  if (callee.kind === 'super')
    return scope.routine?.kind === 'method' ? value(callee, scope) : ofParent('', start);
  if (callee.kind === 'attribute') {
    const { owner, name } = callee;
    if (owner.kind === 'super') return ofParent(name.name, name.start);
    if (name.name === 'est_un') return helper('isA', name.start, value(owner, scope), js`[${list}]`);
    const { first, again } = kept(owner, scope);
    const checked = helper('receiver', name.start, again, literal(name.name), count);
    return js`(${first}?.${member(name)}?.$$arity===${count}?${again}:${checked}).${member(name)}(${list}${name.start})`;
  }
  // A local `max` that has no value yet does not hide the function.
  const routine = callee.kind === 'name' ? [start, compiledName(callee.name)] : value(callee, scope);
  const checked = helper('callable', start, '$$v', literal(callee.kind === 'name' ? callee.name : ''), count);
  return js`(($$v=${routine})?.$$arity===${count}?$$v:${checked})(${list}${start})`;
}
