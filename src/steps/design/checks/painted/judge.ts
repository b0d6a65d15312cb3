import { judge as judgePlay } from '../../../checks/play/judge.ts';
import { paintedScreen, type PaintedCheck } from './check.ts';
import type { Content } from '../../../../platform/storage/work.ts';
import type { Judging, CheckFailure } from '../../../../packs/judging/judge.ts';

export function judge(
  check: PaintedCheck,
  answer: Content,
  judging: Judging,
): Promise<CheckFailure | undefined> {
  const screen = [...(paintedScreen(check, answer, judging.exercise)?.rows ?? [])];
  return judgePlay({ keys: check.keys, seed: 1, answers: [], screen }, answer, judging);
}
