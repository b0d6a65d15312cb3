import { phrase } from '../../../platform/i18n/message.ts';
import { nameText } from '../words/names.ts';
import type { Finding } from '../finding.ts';
import type { BrokenProgram } from './broken-program.ts';

export function declaredTwice({ error, tokens, stop, brackets }: BrokenProgram): Finding | undefined {
  const at = tokens[stop];
  if (!at || !/already been declared$|^Duplicate constructor|^Argument name clash/.test(error.message))
    return undefined;
  const values = { name: at.text };
  const before = tokens[stop - 1]?.text ?? '';
  const isVariable = before === ',' ? brackets.around[stop] === -1 : /^(let|const|var)$/.test(before);
  const advice = isVariable ? phrase(nameText.declaredTwiceAdvice, values) : phrase(nameText.twiceAdvice);
  return { kind: 'declared-twice', at, what: phrase(nameText.declaredTwice, values), advice };
}
