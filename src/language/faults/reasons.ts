import type { AnyNode, CallExpression, Identifier, MemberExpression } from 'acorn';
import { isFunction, nameOf } from '../tree.ts';
import { reasonText } from './words/reasons.ts';
import { phrase, type Phrase } from '../../platform/i18n/message.ts';
import { isWithin } from './outline.ts';
import { latest, type Scene } from './rule.ts';

/** Where an `undefined` or a `NaN` first came from. */
export interface Reason {
  readonly node: AnyNode;
  /** A clause that follows "because". */
  readonly because: Phrase;
  readonly advice: Phrase;
  readonly isIndex?: boolean;
}

const LONGEST_TRAIL = 30;

export function isEmpty(shown: string | undefined): boolean {
  return shown === 'undefined' || shown === 'NaN';
}

/** The calls that led to the fault: their arguments are the values of the parameters on the way. */
export function callsOnTrail({ code, trail }: Scene): CallExpression[] {
  return trail.map((offset) => code.callAt(offset)).filter((call) => call?.type === 'CallExpression');
}

/** Why an expression has no value, with the line when that is another one. */
export function reasonFor(scene: Scene, node: AnyNode): Reason | undefined {
  const reason = follow(scene, node, []);
  if (!reason) return undefined;
  const line = scene.code.lineOf(reason.node);
  return line === scene.code.lineOf(node)
    ? reason
    : { ...reason, because: phrase(reasonText.onLine, { because: reason.because, line }) };
}

/** `path` holds the expressions that the value went on to. */
function follow(scene: Scene, node: AnyNode | undefined, path: readonly AnyNode[]): Reason | undefined {
  const { seen } = scene;
  if (!node || !isEmpty(seen(node)?.shown) || path.includes(node) || path.length > LONGEST_TRAIL) return;
  const next: Next = (from) => follow(scene, from, [...path, node]);
  const firstEmpty = (parts: readonly AnyNode[]): AnyNode | undefined =>
    parts.find((part) => isEmpty(seen(part)?.shown));
  switch (node.type) {
    case 'Identifier':
      return ofVariable(scene, node, next);
    case 'MemberExpression':
      return ofMember(scene, node, next);
    case 'UnaryExpression':
      return next(node.argument);
    case 'CallExpression':
      return seen(node)?.shown === 'NaN' ? next(firstEmpty(node.arguments)) : ofCall(scene, node);
    case 'BinaryExpression': {
      const empty = firstEmpty([node.left, node.right]);
      const [left, right] = [seen(node.left)?.shown, seen(node.right)?.shown];
      if (empty || !left || !right) return next(empty);
      const because = phrase(reasonText.noNumber, { sum: `${left} ${node.operator} ${right}` });
      return { node, because, advice: phrase(reasonText.noNumberAdvice, { code: scene.code.quote(node) }) };
    }
    default:
      return undefined;
  }
}

type Next = (from: AnyNode | undefined) => Reason | undefined;

function ofMember({ code, seen }: Scene, node: MemberExpression, next: Next): Reason | undefined {
  const owner = seen(node.object);
  const key = node.computed ? seen(node.property) : undefined;
  const name = code.quote(node.object);
  if (isEmpty(key?.shown)) return next(node.property);
  if (!owner || seen(node)?.shown !== 'undefined') return undefined;
  if (owner.length === undefined || key?.type !== 'number') {
    const property = key?.shown ?? code.quote(node.property);
    const because = phrase(reasonText.noProperty, { name, property });
    return { node, because, advice: phrase(reasonText.noPropertyAdvice, { name, value: owner.shown }) };
  }
  const { length: size } = owner;
  const index = key.shown;
  const found = (because: Phrase, advice: Phrase): Reason => ({ node, because, advice, isIndex: true });
  const indexCode = code.quote(node.property);
  if (!Number.isInteger(Number(index))) {
    const advice = phrase(reasonText.fractionAdvice, { code: indexCode });
    return found(phrase(reasonText.fraction, { name, index }), advice);
  }
  if (size === 0)
    return found(phrase(reasonText.empty, { name, index }), phrase(reasonText.emptyAdvice, { name }));
  if (Number(index) >= 0 && Number(index) < size) {
    const advice = phrase(reasonText.noValueAdvice, { name: code.quote(node) });
    return { node, because: phrase(reasonText.hole, { name, index }), advice };
  }
  const last = size - 1;
  return found(
    phrase(owner.type === 'matrix' ? reasonText.noRow : reasonText.noElement, { name, size, index }),
    node.property.type === 'Literal'
      ? phrase(reasonText.indexAdvice, { last })
      : phrase(reasonText.namedIndexAdvice, { code: indexCode, last }),
  );
}

function ofCall({ code }: Scene, node: CallExpression): Reason | undefined {
  if (node.callee.type !== 'Identifier') return undefined;
  const { name } = node.callee;
  if (!code.variableOf(node.callee)) {
    const [kept, otherwise] = node.arguments;
    if (name !== 'Aminteste' || !kept || otherwise) return undefined;
    const values = { name: code.quote(kept) };
    const advice = phrase(reasonText.nothingKeptAdvice, values);
    return { node, because: phrase(reasonText.nothingKept, values), advice };
  }
  return {
    node,
    because: phrase(reasonText.noResult, { name }),
    advice: phrase(reasonText.noResultAdvice, { name }),
  };
}

function ofVariable(scene: Scene, node: Identifier, next: Next): Reason | undefined {
  const { code, seen } = scene;
  const { name } = node;
  const writes = code.writesTo(node);
  // A loop's variable, or a part of a pattern, holds only a piece of what is written.
  if (writes.some(({ partial }) => partial)) return undefined;
  const valuesOf = (given: typeof writes): AnyNode[] =>
    given.flatMap(({ writeExpr }) => (writeExpr as AnyNode | null) ?? []);
  const given = latest(valuesOf(writes.filter((write) => write.isWriteOnly())), seen);
  const added = valuesOf(writes.filter((write) => write.isReadWrite()));
  const fromAdded = (): Reason | undefined => next(added.find((value) => isEmpty(seen(value)?.shown)));
  if (given) return next(given) ?? fromAdded();
  const [definition] = code.variableOf(node)?.defs ?? [];
  if (definition?.type === 'Parameter')
    return ofParameter(scene, node, definition.node as AnyNode, next) ?? fromAdded();
  if (definition?.type !== 'Variable') return undefined;
  return {
    node,
    because: phrase(reasonText.noValue, { name }),
    advice: phrase(reasonText.noValueAdvice, { name }),
  };
}

function ofParameter(scene: Scene, { name }: Identifier, owner: AnyNode, next: Next): Reason | undefined {
  const { code, trail } = scene;
  const holder = code.parentOf(owner);
  const ownName = 'id' in owner ? owner.id : undefined;
  const functionName = nameOf(holder?.type === 'VariableDeclarator' ? holder.id : ownName);
  const position = 'params' in owner ? owner.params.findIndex((given) => nameOf(given) === name) : -1;
  const isRunning = trail.some((start) => isFunction(owner) && isWithin({ start, end: start }, owner));
  const call = callsOnTrail(scene).find(({ callee }) => functionName && nameOf(callee) === functionName);
  if (!call || !isRunning || position < 0) return undefined;
  if (call.arguments.some(({ type }) => type === 'SpreadElement')) return undefined;
  if (position < call.arguments.length) return next(call.arguments[position]);
  const parameters = 'params' in owner ? owner.params.map((given) => code.quote(given)).join(', ') : '';
  return {
    node: call,
    because: phrase(reasonText.notPassed, { call: code.quote(call), name }),
    advice: phrase(reasonText.notPassedAdvice, { signature: `${functionName}(${parameters})` }),
  };
}
