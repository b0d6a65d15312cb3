import { phrase } from '../../../platform/i18n/message.ts';
import { nameText } from '../words/names.ts';
import type { Finding } from '../finding.ts';
import type { BrokenProgram } from './broken-program.ts';

export function declaredTwice({ error, tokens, stop }: BrokenProgram): Finding | undefined {
  const at = tokens[stop];
  if (!at || !error.message.endsWith('has already been declared')) return undefined;
  const values = { name: at.text };
  const advice = phrase(nameText.declaredTwiceAdvice, values);
  return { kind: 'declared-twice', at, what: phrase(nameText.declaredTwice, values), advice };
}
