import type { AnyNode } from 'acorn';
import { assignmentIn } from '../assignments.ts';
import { nameOf } from '../tree.ts';
import { valueText } from './words/values.ts';
import { phrase } from '../../platform/i18n/message.ts';
import { callsOnTrail, reasonFor } from './reasons.ts';
import { engineSays, latest, replacing, type Rule, type Scene } from './rule.ts';

/** The engine places a read at its dot or bracket, and a write there or anywhere in the value that is written. */
function failingMember({ code, offset = -1 }: Scene, isWrite: boolean): AnyNode | undefined {
  const around = code.around(offset);
  if (isWrite) return around.flatMap((node) => (node.type === 'AssignmentExpression' ? node.left : []))[0];
  return around.find((node) => node.type === 'MemberExpression' && offset >= node.object.end);
}

export const partOfNothing: Rule = (scene) => {
  const [, verb, value] =
    engineSays(scene, /^cannot (read|set) property (?:'.*' )?of (undefined|null)$/) ?? [];
  const member = value && failingMember(scene, verb === 'set');
  if (!member || member.type !== 'MemberExpression') return undefined;
  const { object } = member;
  const name = scene.code.quote(object);
  const reason = reasonFor(scene, object);
  const because = reason?.because ?? phrase(valueText.is, { name, value });
  return {
    kind: reason?.isIndex ? 'index' : 'no-value',
    culprit: object,
    what: phrase(verb === 'set' ? valueText.cannotWrite : valueText.cannotRead, {
      code: scene.code.quote(member),
      because,
    }),
    advice:
      reason?.advice ??
      phrase(
        object.type === 'MemberExpression' && object.computed
          ? valueText.elementAdvice
          : valueText.valueAdvice,
        { name },
      ),
    suspects: [object, ...callsOnTrail(scene).flatMap((call) => call.arguments)],
  };
};

export const notAFunction: Rule = (scene) => {
  const { code, seen } = scene;
  const call = engineSays(scene, /not a (function|constructor)$/) && code.callAt(scene.offset);
  // `list.map(3)` fails with the same words, but inside a function that does exist.
  if (!call || (scene.fault.kind === 'error' && scene.fault.isInBuiltIn)) return undefined;
  const { callee } = call;
  const name = code.quote(callee);
  const found = { kind: 'not-a-function', culprit: callee };
  const what = phrase(valueText.notAFunction, { name });
  if (callee.type === 'MemberExpression' && !callee.computed) {
    if (nameOf(callee.property) === 'length' && call.arguments.length === 0) {
      const advice = phrase(valueText.noBracketsAdvice, { name });
      return { ...found, what, advice, fix: replacing(call, code.textOf(callee)) };
    }
    const values = { owner: code.quote(callee.object), name: code.quote(callee.property) };
    return { ...found, what: phrase(valueText.noMethod, values), advice: phrase(valueText.noMethodAdvice) };
  }
  const value = seen(callee);
  if (!value) return { ...found, what, advice: phrase(valueText.callAdvice), suspects: [callee] };
  const holds = phrase(valueText.holds, { name, value: value.shown.replace(/\s+/g, ' ') });
  if (value.length === undefined || call.arguments.length === 0 || value.type === 'string')
    return { ...found, what: holds, advice: phrase(valueText.callAdvice) };
  const better = code.textOf(callee) + call.arguments.map((index) => `[${code.textOf(index)}]`).join('');
  return {
    ...found,
    what: holds,
    advice: phrase(valueText.squareAdvice, { code: better }),
    fix: replacing(call, better),
  };
};

/** The value that a node takes apart, and whether it goes through it element by element. */
function takenApartBy(
  node: AnyNode,
  parent: AnyNode | undefined,
): { value: AnyNode; asList: boolean } | undefined {
  if (node.type === 'ForOfStatement') return { value: node.right, asList: true };
  if (node.type === 'SpreadElement' && parent?.type !== 'ObjectExpression')
    return { value: node.argument, asList: true };
  const assignment = assignmentIn(node);
  if (!assignment?.target.type.endsWith('Pattern')) return undefined;
  return { value: assignment.value, asList: assignment.target.type === 'ArrayPattern' };
}

/** The engine gives no true place for these, so only a second run can tell which value it was. */
export const cannotTakeApart: Rule = (scene) => {
  const words = engineSays(scene, /not iterable$|'Symbol\.iterator'|^cannot convert to object$/)?.[0];
  if (!words) return undefined;
  const { code, seen } = scene;
  const needsList = !words.endsWith('object');
  const suspects = code.nodes.flatMap((node) => {
    const taken = takenApartBy(node, code.parentOf(node));
    return taken?.asList === needsList ? [taken.value] : [];
  });
  const isUnfit = (node: AnyNode): boolean =>
    needsList ? !seen(node)?.isIterable : /^(undefined|null)$/.test(seen(node)?.type ?? '');
  const culprit = latest(suspects.filter(isUnfit), seen);
  const value = culprit && seen(culprit);
  if (!culprit || !value) {
    const plain = {
      kind: 'not-iterable',
      what: phrase(valueText.someNotAList),
      advice: phrase(valueText.listAdvice),
    };
    return {
      ...(needsList && plain),
      suspects: [...suspects, ...callsOnTrail(scene).flatMap((call) => call.arguments)],
    };
  }
  const name = code.quote(culprit);
  const reason = reasonFor(scene, culprit);
  const because = reason?.because ?? phrase(valueText.itIs, { value: value.shown });
  const isCount = value.type === 'number' && code.parentOf(culprit)?.type === 'ForOfStatement';
  const usualAdvice = needsList ? phrase(valueText.listAdvice) : phrase(valueText.valueAdvice, { name });
  const advice = isCount ? phrase(valueText.countAdvice, { name }) : usualAdvice;
  return {
    kind: needsList ? 'not-iterable' : 'no-value',
    culprit,
    what: needsList
      ? phrase(valueText.notAList, { name, because })
      : phrase(valueText.cannotRead, { code: name, because }),
    advice: reason?.advice ?? advice,
  };
};
