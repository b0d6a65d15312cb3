import { phrase } from '../../../platform/i18n/message.ts';
import { nameText } from '../words/names.ts';
import type { Finding } from '../finding.ts';
import type { BrokenProgram } from './broken-program.ts';

export function declaredTwice({ error, tokens, stop }: BrokenProgram): Finding | undefined {
  const at = tokens[stop];
  if (!at || !/already been declared$|^Duplicate constructor/.test(error.message)) return undefined;
  const values = { name: at.text };
  const isVariable = /^(let|const|var|,)$/.test(tokens[stop - 1]?.text ?? '');
  const advice = isVariable ? phrase(nameText.declaredTwiceAdvice, values) : phrase(nameText.twiceAdvice);
  return { kind: 'declared-twice', at, what: phrase(nameText.declaredTwice, values), advice };
}
