import type { Finding } from '../finding.ts';
import { pascal } from '../pascal.ts';
import { pasteDamage } from '../paste-damage.ts';
import type { BrokenProgram, BrokenRule } from './broken-program.ts';
import { foreignKeyword } from './foreign-keyword.ts';
import { python } from './python.ts';
import { schoolCode } from './school-code.ts';
import { forWithCommas } from './separators.ts';
import { sizedArray } from './sized-array.ts';
import { typedDeclaration } from './typed-declaration.ts';
import { wrapper } from './wrapper.ts';

const RULES: readonly BrokenRule[] = [
  forWithCommas,
  schoolCode,

  ({ text }) => pasteDamage(text),
  wrapper,
  python,
  typedDeclaration,
  sizedArray,
  ({ text, tokens }) => pascal(text, tokens),
  foreignKeyword,
];

/** What another language or a word processor left in a program. It shows in the text, whatever else is wrong. */
export function habitIn(program: BrokenProgram): Finding | undefined {
  return program.firstFinding(RULES);
}
