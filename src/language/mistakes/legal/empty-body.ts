import { phrase } from '../../../platform/i18n/message.ts';
import { unintendedText } from '../words/unintended.ts';
import { fixByRemoving, type Finding } from '../finding.ts';
import type { LegalProgram } from './legal-program.ts';

/** `if (x > 3);`. A loop may do all its work in its heading, so it counts only when a body seems to follow. */
export function* emptyBody(program: LegalProgram): Iterable<Finding> {
  const { text, lines } = program;
  for (const at of program.all('EmptyStatement')) {
    const owner = program.parentOf(at);
    const keyword = /^(If|While|For)(In|Of)?Statement$/.exec(owner?.type ?? '')?.[1]?.toLowerCase();
    if (!owner || !keyword) continue;
    if (owner.type === 'IfStatement' && owner.alternate && owner.alternate !== at) continue;
    const next = at.end + (/^(?:\s|\/\/.*)*/.exec(text.slice(at.end, at.end + 500))?.[0].length ?? 0);
    const isIndented = lines.positionOf(next).column > lines.positionOf(owner.start).column;
    const isIdle =
      owner.type === 'WhileStatement' && !/\(|\+\+|--|[^=!<>]=[^=]/.test(program.codeOf(owner.test));
    const hasBody = text[next] === '{' || (isIndented && next < text.length && text[next] !== '}');
    if (keyword !== 'if' && !hasBody && !isIdle) continue;
    const isElse = owner.type === 'IfStatement' && owner.alternate === at;
    yield {
      kind: 'empty-body',
      at,
      what: phrase(unintendedText.emptyBody, { keyword: isElse ? 'else' : keyword }),
      advice: phrase(unintendedText.emptyBodyAdvice),
      fix: next < text.length && text[next] !== '}' ? fixByRemoving(';', at) : undefined,
    };
  }
}
