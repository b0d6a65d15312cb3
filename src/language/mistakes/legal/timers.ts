import type { AnyNode } from 'acorn';
import { phrase } from '../../../platform/i18n/message.ts';
import { holds, isFunction } from '../../tree.ts';
import type { Finding } from '../finding.ts';
import { effectText } from '../words/effects.ts';
import type { LegalProgram } from './legal-program.ts';
import { takesHandler } from './values.ts';

/** `setInterval` in a function that runs at every key, click or tick, in a program that never stops one. */
export function* stackedTimer(program: LegalProgram): Iterable<Finding> {
  if (program.freeUses.has('clearInterval') || program.freeUses.has('clearTimeout')) return;
  const calls = program.all('CallExpression');
  const repeated = new Set<unknown>(
    calls.map((call) => {
      const [handler] = call.arguments;
      const repeats =
        takesHandler(program, call) && !/^(setTimeout|request)/.test(program.codeOf(call.callee));
      return handler && repeats && (program.functionOf(handler) ?? handler);
    }),
  );
  for (const call of calls) {
    const owner = program.givenName(call.callee) === 'setInterval' && program.around(call, isFunction);
    if (!owner || !repeated.has(owner)) continue;
    // A test of a variable from outside, as in `if (!pornit)`, may let it start only once.
    const isOuter = (node: AnyNode): boolean => {
      const declared = program.variableOf(node)?.identifiers[0] as AnyNode | undefined;
      return !!declared && (declared.start < owner.start || declared.start > owner.end);
    };
    const isGuard = (node: AnyNode): boolean =>
      node.type === 'IfStatement' &&
      node.start < call.start &&
      (node.end >= call.end || holds(node, ({ type }) => type === 'ReturnStatement')) &&
      holds(node.test, isOuter);
    // A function that stops or replaces its own listening runs only once.
    const listensAnew = (node: AnyNode): boolean =>
      node.type === 'CallExpression' && /^(Asculta|Animeaza)/.test(program.givenName(node.callee) ?? '');
    if (holds(owner, isGuard) || holds(owner, listensAnew)) continue;
    yield {
      kind: 'stacked-timer',
      at: call.callee,
      what: phrase(effectText.stacked),
      advice: phrase(effectText.stackedAdvice),
    };
  }
}

/** `clearInterval(pas)`, with the function for the timer's number, or with nothing. */
export function* timerStoppedByName(program: LegalProgram): Iterable<Finding> {
  for (const at of program.all('CallExpression')) {
    const stop = program.givenName(at.callee) ?? '';
    const [given] = at.arguments;
    if (!/^clear(Interval|Timeout)$/.test(stop) || (given && !program.functionOf(given))) continue;
    const values = { stop, start: stop.replace('clear', 'set') };
    yield {
      kind: 'timer-not-stopped',
      at,
      what: phrase(effectText.stopByName, values),
      advice: phrase(effectText.stopByNameAdvice, values),
    };
  }
}
