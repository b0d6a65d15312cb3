import type { Finding } from '../finding.ts';
import { slashesAsDivision } from '../slips.ts';
import type { LegalProgram } from './legal-program.ts';

/** `jumatate = n // 2` and `n //= 10`, whose ends are read as comments. */
export function* floorDivision(program: LegalProgram): Iterable<Finding> {
  const names = new Set(program.variables.map(({ name }) => name));
  for (const statement of program.all('VariableDeclaration', 'ExpressionStatement', 'ReturnStatement')) {
    const ending = /^ ?\/\/(=?) ?(\w+) *;?\r?(?:\n|$)/.exec(
      program.text.slice(statement.end, statement.end + 60),
    );
    const [, equals, divisor = ''] = ending ?? [];
    if (!(Number(divisor) >= 2 || names.has(divisor))) continue;
    const [, start, dividend] =
      /^((?:.*= ?|return )?)([\p{L}_][\p{L}\w.[\]]*|\(.*\))$/u.exec(program.codeOf(statement).slice(-200)) ??
      [];
    if (!dividend || !!start === !!equals || /^(true|false|null)$/.test(dividend)) continue;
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
