import { absentName } from '../absent-names.ts';
import type { Finding } from '../finding.ts';
import type { BrokenProgram } from './broken-program.ts';

/** `import x from 'y'` or `export function f() {}`. */
export function moduleSyntax({ tokens, stop, error }: BrokenProgram): Finding | undefined {
  const at = tokens[stop];
  const absent = /'(import|export)/.test(error.message) && absentName(at?.text);
  return at && absent ? { kind: 'module', at, ...absent } : undefined;
}
