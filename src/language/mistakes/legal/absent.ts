import type { Identifier } from 'acorn';
import { phrase } from '../../../platform/i18n/message.ts';
import { absentName } from '../absent-names.ts';
import { fixByWriting, type Finding } from '../finding.ts';
import { absentText } from '../words/absent.ts';
import { GIVEN_NAMES } from './given-names.ts';
import { nodeOf, type LegalProgram } from './legal-program.ts';

/** For a name that is spelt rightly, but is not given here. */
export function absentHelp(
  program: LegalProgram,
  node: Identifier,
): Pick<Finding, 'what' | 'advice' | 'fix'> | undefined {
  const { name } = node;
  const absent = absentName(name);
  if (!absent) return undefined;
  if (name === 'alert' && program.isCalled(node)) return { ...absent, fix: fixByWriting('Scrie', [node]) };
  const parent = program.parentOf(node);
  if (parent?.type !== 'MemberExpression' || parent.computed) return absent;
  const member = program.codeOf(parent.property);
  if (name === 'window' && GIVEN_NAMES.has(member))
    return {
      ...absent,
      advice: phrase(absentText.prefix, { name, member }),
      fix: fixByWriting(member, [parent]),
    };
  // In `document.addEventListener`, the member says best what was wanted.
  const isOfPage = name === 'window' || name === 'document';
  return { ...absent, advice: (isOfPage && absentName(member)?.advice) || absent.advice };
}

/** `import('file.js')`. */
export function* dynamicImport(program: LegalProgram): Iterable<Finding> {
  const absent = absentName('import');
  if (!absent) return;
  for (const at of program.all('ImportExpression')) yield { kind: 'module', at, ...absent };
}

/** `onkeydown = …`, which here only makes a variable. */
export function* handlerProperty(program: LegalProgram): Iterable<Finding> {
  for (const [name, [use, another]] of program.freeUses)
    if (/^on(key(down|up|press)|click)$/.test(name) && use?.isWriteOnly() && !another)
      yield {
        kind: 'never-listened',
        at: nodeOf(use),
        what: phrase(absentText.absent, { name }),
        advice: phrase(absentText.events),
      };
}
