import type { Arithmetic, Branch, Case, Expression, Headed, Statement, Target } from './ast.ts';
import { refuseForeignStatement } from './foreign-statement.ts';
import { expression, expressions, typeNote } from './parse-expression.ts';
import type { Reader } from './reader.ts';
import { Refusal } from './refusal.ts';
import type { Token } from './scanner.ts';

const ASSIGNING = ['=', '+=', '-=', '*=', '/='];

/** Whether the line starts a definition. Elsewhere these words are free to be names. */
export function startsDefinition(reader: Reader, ...keys: string[]): boolean {
  if (!reader.is(...keys)) return false;
  const next = reader.peek();
  return reader.is('constructor') && next?.key === '(' ? true : next?.kind === 'word' && next.key !== 'match';
}

/** Reads the colon of a head that began at `first`, and the body. At the end of a line the colon may be left out. */
export function headed(reader: Reader, first: Token): Headed {
  if (reader.continues && !reader.is('...')) reader.expect(':');
  const head = reader.spanFrom(first);
  if (!reader.continues && !reader.isIndented()) throw new Refusal('missing-body', head);
  const body: Statement[] = [];
  reader.lines(() => statementLine(reader, body));
  return { ...head, body };
}

export function statementLine(reader: Reader, into: Pick<Statement[], 'push'>): void {
  do into.push(statement(reader));
  while (reader.skip(';') && reader.continues);
}

function statement(reader: Reader): Statement {
  const first = reader.token;
  const next = reader.peek();
  if (startsDefinition(reader, 'class', 'method', 'constructor', 'function'))
    throw new Refusal('misplaced-definition', first, { found: first.text });
  if (first.kind === 'word' && next && ASSIGNING.includes(next.key) && first.key !== 'self') {
    // Refuses a word of the language as a variable.
    return assignment(reader, first, [reader.name()]);
  }
  refuseForeignStatement(reader);
  if (reader.is('if')) return conditional(reader);
  if (reader.is('else', 'elif')) throw new Refusal('stray-else', first);
  if (reader.skip('while')) return { kind: 'while', test: expression(reader), ...headed(reader, first) };
  if (reader.skip('for')) {
    const variable = reader.name();
    reader.expect('in');
    const over = expression(reader);
    const last = reader.skip('à', 'a') ? expression(reader) : undefined;
    return { kind: 'for', variable, over, last, ...headed(reader, first) };
  }
  if (reader.skip('return')) {
    const items = reader.continues && !reader.is(';') ? expressions(reader) : [];
    const span = reader.spanFrom(first);
    return {
      kind: 'return',
      value: items.length > 1 ? { kind: 'sequence', items, ...span } : items[0],
      ...span,
    };
  }
  if ((!next || next.key === ';') && reader.skip('break', 'continue', 'pass'))
    return { kind: first.key as 'break' | 'continue' | 'pass', ...reader.spanFrom(first) };
  if (next?.kind === 'word' && next.key !== 'match' && reader.skip('match'))
    return match(reader, first, expression(reader));
  if (next && next.kind !== 'sign' && next.key !== 'match' && reader.is('case'))
    throw new Refusal('stray-case', first);
  return simpleStatement(reader);
}

function simpleStatement(reader: Reader): Statement {
  const first = reader.token;
  if (reader.is('+')) throw bareProse(reader, first);
  const parts = expressions(reader);
  const value = parts[0] as Expression;
  if (parts.length === 1 && reader.skip('match')) return match(reader, first, value);
  if (reader.is(':', ...ASSIGNING)) return assignment(reader, first, parts);
  if (reader.continues && !reader.is(';')) {
    const isProse =
      reader.token.kind !== 'sign' || (reader.is("'", '’') && reader.token.start === reader.end);
    throw isProse ? bareProse(reader, first) : reader.unexpected();
  }
  if (parts.length > 1 || (value.kind !== 'call' && value.kind !== 'undesigned'))
    throw new Refusal('no-effect', reader.spanFrom(first));
  return { kind: 'expression', value, ...reader.spanFrom(first) };
}

function bareProse({ source }: Reader, { start }: Token): Refusal {
  const prose = source.slice(start, start + 200).replace(/\s*[#\n][^]*/, '');
  const shown = prose.length > 60 ? `${prose.slice(0, 59)}…` : prose;
  return new Refusal('prose', { start, end: start + prose.length }, { prose: shown });
}

function asTarget(part: Expression): Target {
  if (part.kind === 'name' || part.kind === 'attribute' || part.kind === 'element') return part;
  throw new Refusal('not-assignable', part);
}

function assignment(reader: Reader, first: Token, parts: readonly Expression[]): Statement {
  if (reader.is(':') && !reader.peek()) throw bareProse(reader, first);
  const targets = parts.map(asTarget);
  const type = reader.skip(':') ? typeNote(reader) : undefined;
  const sign = reader.token.key;
  if (targets.length > 1 || !reader.skip(...ASSIGNING)) reader.expect('=');
  const values = expressions(reader);
  const span = reader.spanFrom(first);
  if (values.length > 1 && values.length !== targets.length)
    throw new Refusal('uneven-assignment', span, { targets: targets.length, values: values.length });
  const operator = sign === '=' ? undefined : (sign[0] as Arithmetic);
  return { kind: 'assignment', targets, values, operator, type, ...span };
}

function conditional(reader: Reader): Statement {
  const column = reader.columnOf(reader.token);
  const branches: Branch[] = [];
  for (;;) {
    const first = reader.take();
    const test = first.key !== 'else' || reader.skip('if') ? expression(reader) : undefined;
    branches.push({ test, ...headed(reader, first) });
    if (!test || reader.nextColumn() !== column || !/^(else|elif)$/.test(reader.token.key)) break;
    reader.beginLine();
  }
  const { start, end } = branches[0] as Branch;
  return { kind: 'if', branches, start, end };
}

function match(reader: Reader, first: Token, subject: Expression): Statement {
  reader.skip(':');
  const head = reader.spanFrom(first);
  if (!reader.isIndented()) throw new Refusal('missing-case', head);
  const cases: Case[] = [];
  reader.lines(() => {
    if (cases.at(-1)?.patterns.length === 0) throw new Refusal('case-after-last', reader.token);
    cases.push(matchCase(reader));
  });
  return { kind: 'match', subject, cases, ...head };
}

function matchCase(reader: Reader): Case {
  const first = reader.token;
  if (reader.skip('else')) return { patterns: [], ...headed(reader, first) };
  if (!reader.skip('case')) throw new Refusal('missing-case', first);
  if (reader.skip('_')) return { patterns: [], ...headed(reader, first) };
  const patterns = expressions(reader);
  const isSketch = patterns[0]?.kind === 'undesigned' && !reader.continues && !reader.isIndented();
  return { patterns, ...(isSketch ? { ...reader.spanFrom(first), body: [] } : headed(reader, first)) };
}
