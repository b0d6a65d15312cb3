import type { UsesCheck } from './check.ts';
import type { Content } from '../../../platform/storage/work.ts';
import type { Judging } from '../../../packs/judging/judge.ts';
import type { Failure } from '../../../packs/verdict.ts';
import { parseJavaScript } from '../../../language/parse.ts';
import { STEPS_WHEN_BROKEN, faresAlike } from '../../../packs/grade.ts';
import { phrase } from '../../../platform/i18n/message.ts';
import { constructText, checkText } from '../../../packs/words/checks.ts';
import { asWritten, type Judgings } from '../../../packs/for-test/examples.ts';
import type { Fields } from '../../../packs/unknown-values.ts';
import { withDisabled } from './disable.ts';

/** A construct is really used when the program stops being right without it or, if it is wrong, goes wrong otherwise. */
export async function judge(
  check: UsesCheck,
  answer: Content,
  judging: Judging,
): Promise<Failure | undefined> {
  const { checks } = judging.exercise;
  const behaviour = checks.slice(0, checks.indexOf(check)).filter(({ kind }) => kind !== 'uses');
  const { ast } = parseJavaScript(answer.source);
  const impatient = judging.sandbox.allowing(STEPS_WHEN_BROKEN);
  const construct = phrase(constructText[check.what]);
  const isLikeAnswer = faresAlike(behaviour, answer, judging);
  for (const source of ast ? withDisabled(answer.source, ast, check.what) : [answer.source]) {
    if (source === answer.source) return { code: 'not-used', what: phrase(checkText.notUsed, { construct }) };
    if (await isLikeAnswer({ ...answer, source }, impatient))
      return { code: 'idle-construct', what: phrase(checkText.idle, { construct }) };
  }
  return undefined;
}

/** Beside fewer checks than it was written for, a construct that is needed could seem idle. */
export function examples(check: UsesCheck, [{ exercise }]: Judgings): Fields[] {
  const above = exercise.checks
    .slice(0, exercise.checks.indexOf(check))
    .filter(({ kind }) => kind !== 'uses');
  return above.every(({ kind, hidden }) => kind === 'play' && !hidden) ? asWritten(check) : [];
}
