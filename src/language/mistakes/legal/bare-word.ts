import type { Identifier } from 'acorn';
import { isKey, isNamedKey } from '../../../../sandbox/keys.ts';
import type { ParameterKind } from '../../../../sandbox/library.ts';
import { hertzOf } from '../../../../sandbox/notes.ts';
import { phrase } from '../../../platform/i18n/message.ts';
import { fixByWriting, type Finding } from '../finding.ts';
import { nameText } from '../words/names.ts';
import type { LegalProgram } from './legal-program.ts';
import { TYPE_NAME } from './never-matches.ts';
import { parameterKindOf } from './values.ts';

const isNote = (word: string): boolean => hertzOf(word) !== undefined;

const FITS: Partial<Record<ParameterKind, (word: string) => boolean>> = {
  key: (word) => isKey(word.toLowerCase()),
  note: isNote,
  melody: isNote,
  name: () => true,
};

function isMeantAsText(program: LegalProgram, node: Identifier): boolean {
  const parent = program.parentOf(node);
  const kind = parameterKindOf(program, node);
  if (kind) return !!FITS[kind]?.(node.name);
  const other = parent?.type === 'BinaryExpression' ? program.codeOf(program.valueIn(parent.left)) : '';
  if (other.startsWith('typeof ')) return TYPE_NAME.test(node.name);
  if (other.startsWith('TastaApasata(')) return isKey(node.name);
  const isCompared =
    parent?.type === 'SwitchCase' || (parent?.type === 'BinaryExpression' && /^[=!]=/.test(parent.operator));
  return isCompared && isNamedKey(node.name) && program.freeUses.has('TastaApasata');
}

/** An unknown name that is a key, a note or the name of a kept value, and lacks its quotes. */
export function bareWord(
  program: LegalProgram,
  node: Identifier,
): Pick<Finding, 'advice' | 'fix'> | undefined {
  if (!isMeantAsText(program, node)) return undefined;
  const code = `'${node.name}'`;
  return { advice: phrase(nameText.needsQuotes, { code }), fix: fixByWriting(code, [node]) };
}
