import { phrase } from '../../../platform/i18n/message.ts';
import { fixText } from '../words/fixes.ts';
import { unintendedText } from '../words/unintended.ts';
import type { AnyNode, BinaryExpression } from 'acorn';
import { insert, quote, type Finding } from '../finding.ts';
import type { LegalProgram } from './legal-program.ts';

function familyOf(node: AnyNode | undefined): 'order' | 'equality' | undefined {
  if (node?.type !== 'BinaryExpression') return undefined;
  if (/^[<>]=?$/.test(node.operator)) return 'order';
  return /^===?$/.test(node.operator) ? 'equality' : undefined;
}

/** Brackets round the left side show that its true or false is really meant. */
function isChain(node: AnyNode | undefined): node is BinaryExpression & { left: BinaryExpression } {
  if (node?.type !== 'BinaryExpression' || !familyOf(node)) return false;
  const isBoolean = node.right.type === 'Literal' && typeof node.right.value === 'boolean';
  return familyOf(node.left) === familyOf(node) && node.left.start === node.start && !isBoolean;
}

/** `1 < x < 10` and `a == b == c`. */
export function* chainedComparison(program: LegalProgram): Iterable<Finding> {
  for (const at of program.all('BinaryExpression')) {
    if (!isChain(at) || isChain(program.parentOf(at))) continue;
    const links: BinaryExpression[] = [];
    for (let link: AnyNode = at; isChain(link); link = link.left) links.push(link.left);
    const edits = links.map(({ right, end }) => insert(end, ` && ${program.codeOf(right)}`));
    const middle = program.codeOf(at.left.right);
    const last = quote(`${middle} ${at.operator} ${program.codeOf(at.right)}`);
    // A call or a step in the middle would be done twice.
    const isSure = links.every(
      ({ right, end }) => right.end === end && !/\(|\+\+|--/.test(program.codeOf(right)),
    );
    yield {
      kind: 'chained-comparison',
      at,
      what: phrase(unintendedText.chain, { code: program.quote(at) }),
      advice: phrase(unintendedText.chainAdvice, { code: `${program.quote(at.left)} && ${last}` }),
      fix: isSure ? { title: phrase(fixText.add, { sign: '&&' }), edits } : undefined,
    };
  }
}
