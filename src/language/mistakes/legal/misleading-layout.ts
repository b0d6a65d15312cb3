import type { AnyNode } from 'acorn';
import { endOfLine, type Span } from '../../assist/span.ts';
import { insert, type Finding } from '../finding.ts';
import { elseCondition, onlyFirstBelongs } from '../slips.ts';
import type { LegalProgram } from './legal-program.ts';
import { isComparison } from './values.ts';

/** The statement that ends an `if` or a loop, with the keyword that it belongs to. */
function lastBodyOf(node: AnyNode): { body: AnyNode; keyword: string } | undefined {
  if (node.type === 'IfStatement') {
    if (node.alternate?.type === 'IfStatement') return lastBodyOf(node.alternate);
    return { body: node.alternate ?? node.consequent, keyword: node.alternate ? 'else' : 'if' };
  }
  const keyword = /^(While|For)/.exec(node.type)?.[0].toLowerCase();
  return keyword && 'body' in node ? { body: node.body as AnyNode, keyword } : undefined;
}

/** Lines that are indented under an `if` or a loop which has no braces. */
export function* misleadingIndent(program: LegalProgram): Iterable<Finding> {
  const marginOf = ({ start }: Span): string | undefined =>
    /(?:^|\n)([ \t]*)$/.exec(program.text.slice(Math.max(0, start - 200), start))?.[1];
  for (const block of program.all('Program', 'BlockStatement', 'SwitchCase')) {
    const statements: AnyNode[] = block.type === 'SwitchCase' ? block.consequent : block.body;
    for (const [index, owner] of statements.entries()) {
      const { body, keyword = '' } = lastBodyOf(owner) ?? {};
      if (!body || /^(Block|Empty)/.test(body.type)) continue;
      const [outer, inner] = [marginOf(owner), marginOf(body)];
      if (outer === undefined || !inner?.startsWith(outer) || inner === outer) continue;
      let last = index;
      while (statements[last + 1] && marginOf(statements[last + 1] as AnyNode) === inner) last++;
      if (last === index) continue;
      const opening = program.text.slice(0, body.start).trimEnd().length;
      const closing = endOfLine(program.text, (statements[last] as AnyNode).end);
      yield onlyFirstBelongs(statements[index + 1] as AnyNode, keyword, [
        insert(opening, ' {'),
        insert(closing, `\n${outer}}`),
      ]);
    }
  }
}

/** `else (x < 5)`, which can be read when its block starts on the next line. */
export function* elseWithCondition(program: LegalProgram): Iterable<Finding> {
  for (const { alternate } of program.all('IfStatement'))
    if (alternate && isConditionOfElse(program, alternate))
      yield elseCondition(alternate, [insert(alternate.start, 'if ')]);
}

export function isConditionOfElse(program: LegalProgram, statement: AnyNode): boolean {
  const owner = program.parentOf(statement);
  if (
    owner?.type !== 'IfStatement' ||
    owner.alternate !== statement ||
    statement.type !== 'ExpressionStatement'
  )
    return false;
  const { expression } = statement;
  return (
    expression.start > statement.start &&
    isComparison(expression.type === 'LogicalExpression' ? expression.right : expression)
  );
}
