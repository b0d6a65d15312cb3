import { BY_TEACHER, type Verdict } from '../../packs/verdict.ts';
import { phrase } from '../../platform/i18n/message.ts';
import type { Content } from '../../platform/storage/work.ts';
import { textAnswerField } from '../kit/text-answer.ts';
import { freeVerdictText as text } from './judge-words.ts';

export function grade(content: Content): Promise<Verdict> {
  const failure = textAnswerField.read(content).trim()
    ? { code: BY_TEACHER, what: phrase(text.byTeacher) }
    : { code: 'no-answer', what: phrase(text.noAnswer) };
  return Promise.resolve({ passed: false, checksPassed: 0, failure });
}

/** There is nothing to run. Its task and its sample are proved with the texts of every other kind. */
export function prove(): Promise<void> {
  return Promise.resolve();
}
