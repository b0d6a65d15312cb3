import { phrase } from '../../../platform/i18n/message.ts';
import { applyEdits } from '../../problem.ts';
import { adviceToWrite, type Finding } from '../finding.ts';
import { fixText } from '../words/fixes.ts';
import { habitText } from '../words/habits.ts';
import type { BrokenProgram } from './broken-program.ts';
import { arrayEdits } from './typed-declaration.ts';

/** `let v[10]`, `let m[3][3]` and `let v[] = {1, 2}`. */
export function sizedArray(program: BrokenProgram): Finding | undefined {
  const { stop, tokens, brackets, text } = program;
  if (
    program.textAt(stop) !== '[' ||
    tokens[stop - 1]?.type !== 'name' ||
    tokens[stop - 1]?.end !== tokens[stop]?.start
  )
    return undefined;
  const keyword = program.suspects().findLast(({ token }) => /^(let|var|const)$/.test(token.text));
  const closer = brackets.partner.get(stop);
  if (!keyword || closer === undefined || !(keyword.index === stop - 2 || program.textAt(stop - 2) === ','))
    return undefined;
  const edits = arrayEdits(program, stop - 1, false);
  for (
    let index = closer;
    index < tokens.length && !program.startsLine(index) && program.textAt(index) !== ';';
    index++
  )
    if (program.textAt(index) === ',' && brackets.around[index] === brackets.around[stop])
      edits.push(...arrayEdits(program, index + 1, false));
  const code = applyEdits(text.slice(0, program.reach), edits).slice(keyword.token.start).trim();
  const fix = { title: phrase(fixText.declarations), edits };
  return {
    kind: 'sized-array',
    at: program.spanOf(stop, closer),
    what: phrase(habitText.arraySize),
    advice: adviceToWrite(code),
    fix,
  };
}
