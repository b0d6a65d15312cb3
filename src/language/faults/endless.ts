import type { AnyNode, Identifier } from 'acorn';
import { LIMITS } from '../../../sandbox/limits.ts';
import type { EndlessReason } from '../../../sandbox/loop-state.ts';
import { isFunction, nameOf } from '../tree.ts';
import { endlessText } from './words/endless.ts';
import { phrase } from '../../platform/i18n/message.ts';
import type { Unit } from '../compile.ts';
import { decidersOf } from '../endless/deciders.ts';
import type { Loop } from '../instrument.ts';
import type { Problem } from '../problem.ts';
import { writtenName } from '../pseudo/words.ts';
import { faultText } from '../words/faults.ts';
import { isCall, isWithin, Outline } from './outline.ts';
import type { Rule } from './rule.ts';
import { isPseudoUnit } from '../source.ts';

/** A variable of the loop's condition, when nothing that the loop does can change any of them. */
export function stuckVariable({ unit, node: loop }: { unit: Unit; node: Loop }): string | undefined {
  const test = 'test' in loop ? loop.test : undefined;
  if (!test || isPseudoUnit(unit)) return undefined;
  const code = Outline.of(unit);
  const repeated = { start: loop.type === 'ForStatement' ? test.start : loop.start, end: loop.end };
  const makesCalls = code.inside(loop).some(isCall);
  const functionOf = ({ start }: AnyNode): AnyNode | undefined => code.around(start).find(isFunction);
  const mayChange = (variable: Identifier): boolean =>
    code.writesTo(variable).some(({ identifier }) => {
      const owner = functionOf(identifier as AnyNode);
      return (
        isWithin(identifier as AnyNode, repeated) ||
        (makesCalls && owner !== undefined && owner !== functionOf(loop))
      );
    });
  if (code.inside(test).some((node) => node.type === 'Identifier' && mayChange(node))) return undefined;
  return decidersOf(test).find((variable) => code.writesTo(variable).length > 0 || code.variableOf(variable))
    ?.name;
}

export const endlessLoop: Rule = ({ fault, compiled, code }) => {
  if (fault.kind !== 'endless') return undefined;
  const loop = compiled.loop(fault.loop);
  if (loop?.unit !== code.unit) return undefined;
  const { node } = loop;
  const head = code.textOf({ start: node.start, end: node.body.start }).trimEnd();
  const culprit = { start: node.start, end: node.start + head.length };
  const name = fault.reason ? undefined : stuckVariable(loop);
  return { culprit, ...(name && explainEndless(code.lineOf(node), { why: 'unchanged', name })) };
};

export function explainEndless(line: number, reason: EndlessReason): Pick<Problem, 'what' | 'advice'> {
  switch (reason.why) {
    case 'empty-body':
      return { what: phrase(endlessText.emptyBody, { line }), advice: phrase(endlessText.emptyBodyAdvice) };
    case 'no-exit':
      return { what: phrase(endlessText.noExit, { line }), advice: phrase(endlessText.noExitAdvice) };
    case 'stays-true':
      return { what: phrase(endlessText.staysTrue, { line }), advice: phrase(faultText.endlessAdvice) };
    case 'unchanged': {
      const name = writtenName(reason.name);
      return {
        what: phrase(endlessText.stuck, { line, name }),
        advice: phrase(endlessText.stuckAdvice, { name }),
      };
    }
    default: {
      const name = writtenName(reason.name);
      return {
        what: phrase(endlessText[reason.why], { line, name }),
        advice: phrase(endlessText.directionAdvice, { name }),
      };
    }
  }
}

export const endlessRecursion: Rule = ({ fault, code, trail }) => {
  if (fault.kind !== 'recursion') return undefined;
  // The innermost calls may be helpers that merely happened to use the last of the room.
  const repeated = new Set(trail.filter((offset, index) => trail.indexOf(offset) !== index));
  const calls = [...repeated].sort((a, b) => a - b).flatMap((offset) => code.callAt(offset) ?? []);
  const names = fault.stack.slice(0, trail.length).map(({ functionName }) => functionName);
  const recurring = names.filter((name, index) => /^[^<]/.test(name) && names.indexOf(name) !== index);
  const [name, other] = [...new Set(recurring)].sort();
  if (!name) return undefined;
  const culprit = calls.find(({ callee }) => nameOf(callee) === name) ?? calls[0];
  if (!fault.isCounted) {
    const what = other
      ? phrase(endlessText.eachOther, { name, other })
      : phrase(endlessText.itself, { name });
    return { culprit, what };
  }
  const most = LIMITS.recursiveCalls;
  const caller = code.around(culprit?.start).find(isFunction);
  // With no parameter and no decision, this is a call on the wrong side of a brace, not an attempt at recursion.
  const isStray =
    !other &&
    !isPseudoUnit(code.unit) &&
    caller?.type === 'FunctionDeclaration' &&
    caller.params.length === 0 &&
    !code.inside(caller).some((node) => 'test' in node || node.type === 'LogicalExpression');
  return {
    culprit,
    what: other
      ? phrase(endlessText.eachOtherToLimit, { name, other, most })
      : phrase(endlessText.itselfToLimit, { name, most }),
    advice: isStray
      ? phrase(endlessText.strayCallAdvice)
      : phrase(endlessText.recursionAdvice, { name, most }),
  };
};
