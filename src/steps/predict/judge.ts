import { screenToRows } from '../../../sandbox/screen.ts';
import { phrase } from '../../platform/i18n/message.ts';
import { differingPoints } from '../../packs/screen-difference.ts';
import type { Failure, Verdict } from '../../packs/verdict.ts';
import { errorFailure } from '../../packs/judging/compare.ts';
import { examine } from '../../packs/judging/examine.ts';
import { packFault, solutionFile } from '../../packs/judging/pack-fault.ts';
import { samePrediction, wrapsNumberInWords } from './same-prediction.ts';
import { prepare, type Judging } from '../../packs/judging/judge.ts';
import type { Observation } from '../../packs/judging/observer.ts';
import { playOnce } from '../../packs/judging/play-once.ts';
import { predictionField, type PredictSettings } from './kind.ts';
import { provePrediction } from './prove.ts';
import { predictionText } from './verdict-words.ts';
import type { Content } from '../../platform/storage/work.ts';
import { failedVerdict } from '../../packs/grade.ts';
import type { StepProof } from '../../packs/prove.ts';

export async function rightAnswer(judging: Judging<PredictSettings>, seed = 1): Promise<string | Failure> {
  const { exercise, sandbox } = judging;
  const { keys, value } = exercise.settings.ask;
  const prepared = prepare(exercise, exercise.solution.source);
  if (!prepared.compiled) return packFault(prepared.failure, solutionFile(judging));
  if (value !== undefined) {
    const text = `check.press(${JSON.stringify(keys)}); return (${value}\n);`;
    const script = [{ text, file: `${exercise.id}/step.yaml`, isExcerpt: true }];
    const { result, failure } = await examine(sandbox, prepared.compiled, script, seed);
    return failure ? packFault(failure, solutionFile(judging)) : String(result?.shown);
  }
  const observation = (await playOnce(judging, prepared.compiled, { keys, seed, answers: [] })).at(
    -1,
  ) as Observation;
  const failure = errorFailure(observation, prepared.compiled);
  return failure ? packFault(failure, solutionFile(judging)) : screenToRows(observation.screen).join('\n');
}

function failureOf(answer: string, right: string, { ask }: PredictSettings): Failure {
  const unanswered = { code: 'no-prediction', what: phrase(predictionText.noPrediction) };
  if (!answer.trim()) return unanswered;
  if (ask.value !== undefined && wrapsNumberInWords(right, answer))
    return { code: 'wrong-prediction', what: phrase(predictionText.numberAlone) };
  if (ask.value !== undefined)
    return {
      code: 'wrong-prediction',
      what: phrase(predictionText.wrongPrediction, { actual: answer.slice(0, 200) }),
    };
  const count = differingPoints(right.split('\n'), answer.trim().toUpperCase().split(/\s+/)).length;
  // No picture: it would give the answer away.
  return count > 0
    ? { code: 'wrong-painting', what: phrase(predictionText.wrongPainting, { count }) }
    : unanswered;
}

export async function grade(content: Content, judging: Judging<PredictSettings>): Promise<Verdict> {
  const { exercise } = judging;
  const answer = predictionField.read(content);
  const right = await rightAnswer(judging);
  if (typeof right !== 'string') return failedVerdict(right, 0, -1, exercise);
  const says = (wanted: string): boolean => samePrediction(wanted, answer, right.includes('"'));
  if (says(right)) return { passed: true, checksPassed: 1 };
  const mistake = exercise.mistakes.findIndex((known) => says(predictionField.read(known.answer)));
  return failedVerdict(failureOf(answer, right, exercise.settings), 0, mistake, exercise);
}

export function prove(proof: StepProof<PredictSettings>): Promise<void> {
  return provePrediction(proof, (seed) => rightAnswer(proof.judging, seed));
}
