import { phrase } from '../../../platform/i18n/message.ts';
import { unintendedText } from '../words/unintended.ts';
import type { AnyNode } from 'acorn';
import { fixByWriting, type Finding } from '../finding.ts';
import type { LegalProgram } from './legal-program.ts';
import { takesHandler } from './values.ts';

function functionsThatReturn(program: LegalProgram): Set<unknown> {
  const owners = program.all('ReturnStatement').map((statement) => {
    let node: AnyNode | undefined = statement.argument ? statement : undefined;
    while (node && !('params' in node)) node = program.parentOf(node);
    return node;
  });
  return new Set(owners);
}

/** `AscultaTaste(laTasta())`. A function that returns something may be making a handler. */
export function* handlerCalled(program: LegalProgram): Iterable<Finding> {
  const returning = functionsThatReturn(program);
  for (const call of program.all('CallExpression')) {
    const [at] = call.arguments;
    if (at?.type !== 'CallExpression' || !takesHandler(program, call)) continue;
    const handler = program.functionOf(at.callee);
    if (!handler || handler.expression || returning.has(handler)) continue;
    const values = { name: program.codeOf(at.callee), taker: program.codeOf(call.callee) };
    const losesNothing = at.arguments.every((argument) => program.freeName(argument));
    yield {
      kind: 'handler-called',
      at,
      what: phrase(unintendedText.handler, values),
      advice: phrase(unintendedText.handlerAdvice, values),
      fix: losesNothing ? fixByWriting(values.name, [at]) : undefined,
    };
  }
}
