import { hasTrait } from '../../../../sandbox/library.ts';
import { readMelody } from '../../../../sandbox/notes.ts';
import { phrase } from '../../../platform/i18n/message.ts';
import { fixByWriting, quote, type Finding } from '../finding.ts';
import { nameText } from '../words/names.ts';
import type { BrokenProgram } from './broken-program.ts';

/** `Sunet(do)` or `Melodie(mi fa sol)`. */
export function bareNotes(program: BrokenProgram): Finding | undefined {
  for (const { token, index } of program.suspects()) {
    if (program.textAt(index - 1) !== '(' || !hasTrait(program.textAt(index - 2), 'sounds')) continue;
    const notes = /^\p{L}[^,)\n]*/u.exec(program.text.slice(token.start, program.reach))?.[0].trimEnd();
    if (!notes || !readMelody(notes)) continue;
    const at = { start: token.start, end: token.start + notes.length };
    const code = `'${notes}'`;
    const fix = fixByWriting(code, [at]);
    if (!program.isHelpedBy(...fix.edits)) continue;
    const advice = phrase(nameText.needsQuotes, { code: quote(code) });
    return { kind: 'bare-notes', at, what: phrase(nameText.bareNotes), advice, fix };
  }
  return undefined;
}
