import type { AnyNode } from 'acorn';
import { phrase } from '../../../platform/i18n/message.ts';
import { assignmentIn } from '../../assignments.ts';
import { holds } from '../../tree.ts';
import { countingLoop } from '../broken/line-translation.ts';
import { writing, type Finding } from '../finding.ts';
import { conditionText } from '../words/conditions.ts';
import { punctuationText } from '../words/punctuation.ts';
import { slipText } from '../words/slips.ts';
import { fits } from './always-same.ts';
import { nodeOf, type LegalProgram } from './legal-program.ts';
import { INDEX_NAME, isComparison, numberOf } from './values.ts';

/** A `for` whose parts are swapped, that never starts, or that reads one element too many. */
export function* wrongBounds(program: LegalProgram): Iterable<Finding> {
  const kind = 'loop-bounds';
  for (const { init, test: at, update, body } of program.all('ForStatement')) {
    if (at?.type === 'UpdateExpression' && update && isComparison(update)) {
      const code = `${program.codeOf(update)}; ${program.codeOf(at)}`;
      const both = { start: at.start, end: update.end };
      yield { kind, at: both, what: phrase(slipText.forHeading), ...writing(code, both) };
    }
    const first = init?.type === 'VariableDeclaration' ? init.declarations[0] : init;
    const start = first && assignmentIn(first);
    if (!start || !at || !isComparison(at)) continue;
    const [name, bound] = [program.codeOf(at.left), program.codeOf(at.right)];
    const [from, to] = [numberOf(start.value), numberOf(at.right)];
    if (from === undefined || name !== program.codeOf(start.target)) continue;
    if (to !== undefined && to !== from && !fits(at.operator, from, to)) {
      const shape = countingLoop(
        name,
        String(from),
        `${from < to ? '<=' : '>='} ${to}`,
        from < to ? '1' : '-1',
      );
      const what = phrase(conditionText.neverStarts, { code: program.quote(at) });
      yield { kind, at, what, advice: phrase(punctuationText.conditionAdvice, { shape }) };
    }
    if (from !== 0 || at.operator !== '<=' || !bound.endsWith('.length')) continue;
    const list = bound.slice(0, -'.length'.length);
    const readsElement = (node: AnyNode): boolean =>
      node.type === 'MemberExpression' && program.codeOf(node) === `${list}[${name}]`;
    // A body that looks out for the end may mean to reach it.
    if (holds(body, readsElement) && !/\bif\b|\.length|undefined|\?[?.]|\|\|/.test(program.codeOf(body)))
      yield {
        kind,
        at,
        what: phrase(conditionText.pastEnd, { name: list }),
        ...writing(`${name} < ${bound}`, at),
      };
  }
}

/** `for (const x in v)`, where `x` is neither named nor used as an index. */
export function* inForOf(program: LegalProgram): Iterable<Finding> {
  for (const { left, right } of program.all('ForInStatement')) {
    const name = left.type === 'VariableDeclaration' ? left.declarations[0]?.id : left;
    const variable = name && program.variableOf(name);
    if (!variable || INDEX_NAME.test(variable.name)) continue;
    const reads = variable.references.filter((use) => use.isRead()).map(nodeOf);
    const isIndex = (node: AnyNode): boolean =>
      /(Number|parseInt)\($/.test(program.text.slice(Math.max(0, node.start - 9), node.start)) ||
      !!program.around(
        node,
        (outer) => outer.type === 'MemberExpression' && outer.property.start <= node.start,
      );
    const at = program.signBetween('in', left.end, right.start);
    if (at && program.valueIn(right).type === 'ArrayExpression' && reads.length > 0 && !reads.some(isIndex))
      yield { kind: 'in-for-of', at, what: phrase(conditionText.inForOf), ...writing('of', at) };
  }
}
