import type { Span } from '../rewriter.ts';
import type { Assignment, Expression, For, Headed, Name, Statement, Target } from './ast.ts';
import { commas, js, literal, type Code } from './code.ts';
import {
  call,
  condition,
  equality,
  helper,
  member,
  misplaced,
  value,
  type Scope,
} from './emit-expression.ts';
import { Refusal } from './refusal.ts';
import { compiledName } from './words.ts';

/** The debugger lights up what lies between the two offsets. */
export function line({ start, end }: Span, code: Code): Code {
  return [start, code, ';', end, '\n'];
}

function temporary(name: string, { start, end }: Span, scope: Scope): Name {
  scope.temporaries.add(`$$${name}`);
  return { kind: 'name', name: `$$${name}`, start, end };
}

function block({ end, body }: Headed, scope: Scope, loops: number): Code {
  return [end, '{\n', body.map((inner) => statement(inner, scope, loops)), '}'];
}

function branches(parts: readonly { part: Headed; test?: Code }[], scope: Scope, loops: number): Code {
  const chain = parts.map(({ part, test }, index) => [
    index > 0 ? 'else ' : '',
    test ? js`${part.start}if(${test})` : '',
    block(part, scope, loops),
  ]);
  return [chain, '\n'];
}

/** One JavaScript statement for each, so that the debugger's steps are those of the pseudo-code. */
export function statement(node: Statement, scope: Scope, loops = 0): Code {
  switch (node.kind) {
    case 'expression':
      return line(node, node.value.kind === 'call' ? call(node.value, scope) : value(node.value, scope));
    case 'assignment':
      return line(node, assignment(node, scope));
    case 'pass':
      return line(node, '0');
    case 'break':
    case 'continue':
      if (loops === 0) throw new Refusal('outside-loop', node, { found: node.kind });
      return line(node, node.kind);
    case 'return':
      if (!scope.routine) return line(node, misplaced('return', node.start));
      return line(node, js`return ${node.value ? value(node.value, scope) : 'null'}`);
    case 'while': {
      const test = js`${node.start}(${condition(node.test, scope)})`;
      return js`${node.start}while(${test}${node.end})${block(node, scope, loops + 1)}\n`;
    }
    case 'for':
      return js`${node.start}for(${loopHead(node, scope, loops)})${block(node, scope, loops + 1)}\n`;
    case 'if':
      return branches(
        node.branches.map((part) => ({ part, test: part.test && condition(part.test, scope) })),
        scope,
        loops,
      );
    case 'match': {
      const { name } = temporary('subject', node, scope);
      const fits = (pattern: Expression, index: number): Code => [
        index > 0 ? '||' : '',
        equality(name, value(pattern, scope), pattern.kind === 'literal', pattern.start),
      ];
      return [
        line(node, js`${name}=${value(node.subject, scope)}`),
        branches(
          node.cases.map((part) => ({
            part,
            test: part.patterns.length > 0 ? part.patterns.map(fits) : undefined,
          })),
          scope,
          loops,
        ),
      ];
    }
  }
}

/** The loop counts for itself, so a body that changes the variable or the sequence does not disturb it. */
function loopHead(node: For, scope: Scope, loops: number): Code {
  const { over, last, start, end } = node;
  const at = temporary(`at${loops}`, node, scope).name;
  const all = temporary(`all${loops}`, node, scope).name;
  const variable = compiledName(node.variable.name);
  const checked = (name: 'bound' | 'each', part: Expression): Code =>
    helper(name, part.start, value(part, scope));
  return last
    ? js`${at}=${checked('bound', over)},${all}=${checked('bound', last)};${start}${at}<=${all}&&(${variable}=${at}++,true)${end};`
    : js`${at}=0,${all}=${checked('each', over)};${start}${at}<${all}.length&&(${variable}=${all}[${at}++],true)${end};`;
}

function store(target: Target, stored: Code, scope: Scope): Code {
  if (target.kind === 'name') return js`${compiledName(target.name)}=${stored}`;
  const owner = value(target.owner, scope);
  if (target.kind === 'element')
    return helper('setElement', target.rank.start, owner, value(target.rank, scope), stored);
  const { name } = target;
  const checked =
    target.owner.kind === 'self' ? owner : helper('owner', name.start, owner, literal(name.name));
  return js`${checked}.${member(name)}=${stored}`;
}

function assignment({ targets, values, operator }: Assignment, scope: Scope): Code {
  const steps: Code[] = [];
  const keep = (part: Span, code: Code): Name => {
    const name = temporary(`kept${steps.length}`, part, scope);
    steps.push(js`${name.name}=${code}`);
    return name;
  };
  const once = (part: Expression): Expression =>
    part.kind === 'self' ? part : keep(part, value(part, scope));
  const [target, right] = [targets[0] as Target, values[0] as Expression];

  if (operator) {
    let left = target;
    if (left.kind !== 'name') left = { ...left, owner: once(left.owner) };
    if (left.kind === 'element') left = { ...left, rank: once(left.rank) };
    const { start, end } = target;
    const result = value({ kind: 'binary', operator, left, right, at: start, start, end }, scope);
    return commas([...steps, store(left, result, scope)]);
  }
  if (targets.length === 1) return store(target, value(right, scope), scope);
  const given = value(
    values.length === 1 ? right : { kind: 'sequence', items: values, start: right.start, end: right.end },
    scope,
  );
  const { name } = keep(right, helper('unpack', right.start, given, String(targets.length)));
  return commas([...steps, ...targets.map((each, index) => store(each, `${name}[${index}]`, scope))]);
}
