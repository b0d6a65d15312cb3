import type { AnyNode, CallExpression } from 'acorn';
import { isKey, keyOfCharacter } from '../../../../sandbox/keys.ts';
import { ASKING_CALLS, callsThat, hasTrait } from '../../../../sandbox/library.ts';
import { phrase } from '../../../platform/i18n/message.ts';
import type { Finding } from '../finding.ts';
import { unintendedText } from '../words/unintended.ts';
import type { LegalProgram } from './legal-program.ts';

const WAITS = [...callsThat('pauses'), ...ASKING_CALLS];

function mayRunAgain(program: LegalProgram, node: AnyNode | undefined): boolean {
  return (
    !!node && (/Function|Class|For|While/.test(node.type) || mayRunAgain(program, program.parentOf(node)))
  );
}

/** A call with a wrong key has a graver message of its own. */
function readsKey(program: LegalProgram, { callee, arguments: [key] }: CallExpression): boolean {
  if (!key || !hasTrait(program.givenName(callee), 'reads-held-key')) return false;
  return key.type !== 'Literal' || (typeof key.value === 'string' && isKey(keyOfCharacter(key.value)));
}

/** `if (TastaTinuta('sus')) y++;` outside the game's loop, in a program that never waits. */
export function* heldKeyOnce(program: LegalProgram): Iterable<Finding> {
  if (program.supported.size > 0 || WAITS.some((name) => program.freeUses.has(name))) return;
  const at = program
    .all('CallExpression')
    .find((call) => readsKey(program, call) && !mayRunAgain(program, call));
  if (!at) return;
  const advice = phrase(unintendedText.heldOnceAdvice);
  yield { kind: 'held-key-once', at, what: phrase(unintendedText.heldOnce), advice };
}
