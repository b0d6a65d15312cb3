import type { AnyNode } from 'acorn';
import { literalOf } from '../../literal-values.ts';
import type { Finding } from '../finding.ts';
import { slashesAsDivision } from '../slips.ts';
import type { LegalProgram } from './legal-program.ts';
import { knownValue } from './whole-numbers.ts';

/** Words in a comment after code: their writer knows what `//` does. */
const REMARK = /[\w;)\]] +\/\/ ?\p{L}+ \p{L}/u;

/** Whether a comment only tells the value that a statement ends with, as in `let n = v.length // 3`. */
function tellsValue(program: LegalProgram, statement: AnyNode, comment: string): boolean {
  const last = statement.type === 'VariableDeclaration' ? statement.declarations.at(-1)?.init : undefined;
  if (!last) return false;
  if (last.type !== 'MemberExpression') return String(knownValue(program, last)) === comment;
  const owner = Object(literalOf(program.valueIn(last.object))) as Record<string, unknown>;
  return String(owner[program.codeOf(last.property)]) === comment;
}

/** `jumatate = n // 2` and `n //= 10`, whose ends are read as comments. */
export function* floorDivision(program: LegalProgram): Iterable<Finding> {
  const names = new Set(program.variables.map(({ name }) => name));
  const hasRemark = REMARK.test(program.text);
  for (const statement of program.all('VariableDeclaration', 'ExpressionStatement', 'ReturnStatement')) {
    const ending = /^ ?\/\/(=?) ?(\w+) *(;?)\r?(?:\n(\s*\/\/)?|$)/.exec(
      program.text.slice(statement.end, statement.end + 60),
    );
    const [, equals, divisor = '', semicolon, goesOn] = ending ?? [];
    if (!(Number(divisor) >= 2 || names.has(divisor))) continue;
    const [, start, dividend] =
      /^((?:.*= ?|return )?)([\p{L}_][\p{L}\w.[\]]*|\(.*\))$/u.exec(program.codeOf(statement).slice(-200)) ??
      [];
    if (!dividend || !!start === !!equals || /^(true|false|null)$/.test(dividend)) continue;
    const isAmongComments = (hasRemark || goesOn) && !dividend.startsWith('(');
    // As a comment, it would leave `n = n`, or take in the `;` of its statement.
    const isSure = equals || semicolon || start?.replace(/ ?= ?$/, '') === dividend;
    if (divisor === dividend || (!isSure && (isAmongComments || tellsValue(program, statement, divisor))))
      continue;
    const slashes = program.text.indexOf('//', statement.end);
    const whole = {
      start: statement.end - dividend.length,
      end: program.text.indexOf(divisor, slashes) + divisor.length,
    };
    yield slashesAsDivision(
      slashes,
      whole,
      `${equals ? `${dividend} = ` : ''}Math.floor(${dividend} / ${divisor})`,
    );
  }
}
