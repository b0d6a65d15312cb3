import { judge as judgePlay } from '../../../checks/play/judge.ts';
import { paintedScreen, type PaintedCheck } from './check.ts';
import type { Content } from '../../../../platform/storage/work.ts';
import type { Judging, CheckFailure } from '../../../../packs/judging/judge.ts';
import { countColours } from '../../../../packs/painting.ts';
import { phrase } from '../../../../platform/i18n/message.ts';
import { paintedCheckText } from './words.ts';

export async function judge(
  check: PaintedCheck,
  answer: Content,
  judging: Judging,
): Promise<CheckFailure | undefined> {
  const { exercise } = judging;
  const screen = [...(paintedScreen(check, answer, exercise)?.rows ?? [])];
  const model = paintedScreen(check, exercise.project, exercise)?.rows ?? [];
  // A program that does nothing would match an empty screen.
  if (countColours(screen) === 0 && countColours(model) > 0) {
    const what = phrase(paintedCheckText.unpainted, { number: check.screen });
    return { code: 'screen-unpainted', what, isSharedBy: () => Promise.resolve(false) };
  }
  return judgePlay({ keys: check.keys, seed: 1, answers: [], screen }, answer, judging);
}
