import { phrase } from '../../../platform/i18n/message.ts';
import { tokenize, withoutComments } from '../../assist/tokens.ts';
import type { Finding } from '../finding.ts';
import { pascal } from '../pascal.ts';
import { pasteDamage } from '../paste-damage.ts';
import { fixText } from '../words/fixes.ts';
import { habitText } from '../words/habits.ts';
import type { LegalProgram } from './legal-program.ts';

/** `a &lt; b` and `begin … end` can be read as JavaScript, with names that do not exist. So can a chat's code fence. */
export function accidentalJavaScript({ text, freeUses }: LegalProgram): Finding | undefined {
  const lacks = (...names: string[]): boolean =>
    names.some((name) => freeUses.get(name)?.every((use) => use.isReadOnly()));
  const fences = /^\s*```/.test(text) ? [...text.matchAll(/^```\w*\r?\n?/gm)] : [];
  const edits = fences.map(({ index, 0: fence }) => ({ start: index, end: index + fence.length, text: '' }));
  if (edits[0])
    return {
      kind: 'wrapper',
      at: { start: edits[0].start, end: edits[0].start + 3 },
      what: phrase(habitText.fence),
      advice: phrase(habitText.wrapperAdvice),
      fix: { title: phrase(fixText.unwrap), edits },
    };
  if (lacks('lt', 'gt', 'amp', 'nbsp', 'quot')) return pasteDamage(text);
  return lacks('begin', 'Begin', 'BEGIN') ? pascal(text, withoutComments(tokenize(text))) : undefined;
}
