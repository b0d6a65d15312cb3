import type { Expression, Operator, TypeNote } from './ast.ts';
import type { Reader } from './reader.ts';
import { Refusal } from './refusal.ts';
import { textValue, type Token } from './scanner.ts';

const CONSTANTS = new Map([
  ['true', true],
  ['false', false],
  ['aucun', null],
]);
const OPERATOR_OF_WORD = new Map<string, Operator>([
  ['not', 'not in'],
  ['mod', '%'],
]);
const COMPARISONS = ['==', '!=', '<', '<=', '>', '>=', 'in', 'not'];
const MOST_DIGITS = 15;

export function expression(reader: Reader): Expression {
  return reader.nested(() => chain(reader, ['or'], () => chain(reader, ['and'], negation)));
}

export function expressions(reader: Reader): Expression[] {
  const all = [expression(reader)];
  while (reader.skip(',')) all.push(expression(reader));
  return all;
}

function chain(reader: Reader, signs: string[], operand: (reader: Reader) => Expression): Expression {
  const first = reader.token;
  let left = operand(reader);
  while (reader.is(...signs)) {
    reader.deepen();
    const sign = reader.take();
    if (sign.key === 'not') reader.expect('in');
    const operator = OPERATOR_OF_WORD.get(sign.key) ?? (sign.key as Operator);
    const right = operand(reader);
    left = { kind: 'binary', operator, at: sign.start, left, right, ...reader.spanFrom(first) };
    if (signs === COMPARISONS && reader.is(...signs)) throw new Refusal('chained-comparison', reader.token);
  }
  return left;
}

function negation(reader: Reader): Expression {
  const first = reader.token;
  if (!reader.skip('not')) return chain(reader, COMPARISONS, sum);
  return { kind: 'not', operand: reader.nested(() => negation(reader)), ...reader.spanFrom(first) };
}

function sum(reader: Reader): Expression {
  return chain(reader, ['+', '-'], () => chain(reader, ['*', '/', '//', '%', 'mod'], signed));
}

function signed(reader: Reader): Expression {
  const first = reader.token;
  if (!reader.skip('-')) return postfixed(reader);
  return { kind: 'negative', operand: reader.nested(() => signed(reader)), ...reader.spanFrom(first) };
}

function postfixed(reader: Reader): Expression {
  const first = reader.token;
  let owner = primary(reader);
  if (!reader.is('.', '(', '[')) return owner;
  return reader.nested(() => {
    for (; reader.is('.', '(', '['); reader.deepen()) {
      if (reader.skip('.')) {
        owner = { kind: 'attribute', owner, name: reader.name(true), ...reader.spanFrom(first) };
      } else if (reader.is('(')) {
        const values = reader.list(() => expression(reader));
        owner = { kind: 'call', callee: owner, values, ...reader.spanFrom(first) };
      } else {
        const rank = reader.bracketed(() => expression(reader));
        owner = { kind: 'element', owner, rank, ...reader.spanFrom(first) };
      }
    }
    return owner;
  });
}

function primary(reader: Reader): Expression {
  const { token } = reader;
  const { kind, key, start, end } = token;
  if (!reader.continues) throw reader.unexpected();
  if (key === '(') return reader.bracketed(() => expression(reader));
  if (key === '[' || key === '{') {
    const items = reader.list(() => expression(reader));
    return { kind: key === '[' ? 'sequence' : 'set', items, ...reader.spanFrom(token) };
  }
  if (key === '<') return prose(reader);
  if (reader.skip('...')) return { kind: 'undesigned', prose: '', start, end };
  if (kind === 'sign') throw reader.unexpected();
  if (kind === 'number' && key.search(/\.|$/) > MOST_DIGITS)
    throw new Refusal('long-number', token, { most: MOST_DIGITS });
  const value = literalValue(token);
  if (value !== undefined) {
    reader.take();
    return { kind: 'literal', value, start, end };
  }
  if (key === 'self' || key === 'super') {
    reader.take();
    return { kind: key, start, end };
  }
  if (key === 'new' && reader.peek()?.kind === 'word') throw new Refusal('needless-new', token);
  if (token.startsLine && /^(if|else|for|while|return)$/.test(key)) throw reader.unexpected();
  return reader.name();
}

/** A `>` with a space or a dash before it is part of the prose, unless no other follows. */
function prose(reader: Reader): Expression {
  const { token, source } = reader;
  const shape = /<(?:([^\n]{0,499}?[^\s-])>|([^\n>]{0,500})>)/y;
  shape.lastIndex = token.start;
  const found = shape.exec(source);
  if (!found) throw new Refusal('unclosed-bracket', token, { opening: '<', closing: '>' });
  reader.take(shape.lastIndex);
  return { kind: 'undesigned', prose: (found[1] ?? found[2] ?? '').trim(), ...reader.spanFrom(token) };
}

export function typeNote(reader: Reader): TypeNote {
  const first = singleType(reader);
  const options = [first];
  while (reader.skip('or', '|')) options.push(singleType(reader));
  const text = options.map((option) => option.text).join(' or ');
  return options.length === 1 ? first : { kind: 'either', options, text, ...reader.spanFrom(first) };
}

function singleType(reader: Reader): TypeNote {
  const first = reader.token;
  if (!reader.is('[', '{')) return { kind: 'named', text: reader.name(true).name, ...reader.spanFrom(first) };
  const of = reader.bracketed(() => typeNote(reader));
  return first.key === '['
    ? { kind: 'sequence', of, text: `[${of.text}]`, ...reader.spanFrom(first) }
    : { kind: 'set', of, text: `{${of.text}}`, ...reader.spanFrom(first) };
}

function literalValue(token: Token): string | number | boolean | null | undefined {
  if (token.kind === 'number') return Number(token.key);
  return token.kind === 'text' ? textValue(token) : CONSTANTS.get(token.key);
}
