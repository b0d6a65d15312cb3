import { screenToRows } from '../../../sandbox/screen.ts';
import { phrase } from '../../platform/i18n/message.ts';
import { differingPoints } from '../../packs/screen-difference.ts';
import type { Failure, Verdict } from '../../packs/verdict.ts';
import { errorFailure, plainWords } from '../../packs/judging/compare.ts';
import { examine } from '../../packs/judging/examine.ts';
import { packFault, prepare, type Judging } from '../../packs/judging/judge.ts';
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
  if (!prepared.compiled) return packFault(prepared.failure);
  if (value !== undefined) {
    const { result, failure } = await examine(
      sandbox,
      prepared.compiled,
      `check.press(${JSON.stringify(keys)}); return (${value}\n);`,
      seed,
    );
    return failure ? packFault(failure) : String(result?.shown);
  }
  const observation = (await playOnce(judging, prepared.compiled, { keys, seed, answers: [] })).at(
    -1,
  ) as Observation;
  const failure = errorFailure(observation, prepared.compiled);
  return failure ? packFault(failure) : screenToRows(observation.screen).join('\n');
}

/** A leading `x =`, quotes, brackets round a list and spacing make no difference. */
function plainPrediction(answer: string): string {
  const text = answer.trim().replace(/^[^='"]+=\s*/, '');
  return plainWords(text.replace(/["'„”“«»‘’`]|;$/g, '').replace('−', '-')).replace(/^\[([^[]*)\]$/, '$1');
}

/** `2,3` may be a list of two, or a number with a decimal comma. */
function samePrediction(right: string, given: string): boolean {
  const [wanted, plain] = [plainPrediction(right), plainPrediction(given)];
  return plain === wanted || plain.replace(/^(-?\d+),(\d+)$/, '$1.$2') === wanted;
}

async function failureOf(answer: string, judging: Judging<PredictSettings>): Promise<Failure | undefined> {
  const right = await rightAnswer(judging);
  if (typeof right !== 'string') return right;
  if (samePrediction(right, answer)) return undefined;
  if (!answer.trim()) return { what: phrase(predictionText.noPrediction) };
  if (judging.exercise.settings.ask.value !== undefined)
    return { what: phrase(predictionText.wrongPrediction, { actual: answer.slice(0, 200) }) };
  const count = differingPoints(right.split('\n'), answer.trim().toUpperCase().split(/\s+/)).length;
  // No picture: it would give the answer away.
  return {
    what: count > 0 ? phrase(predictionText.wrongPainting, { count }) : phrase(predictionText.noPrediction),
  };
}

export async function grade(content: Content, judging: Judging<PredictSettings>): Promise<Verdict> {
  const { exercise } = judging;
  const answer = predictionField.read(content);
  const failure = await failureOf(answer, judging);
  if (!failure) return { passed: true, checksPassed: 1 };
  const mistake = exercise.mistakes.findIndex((known) =>
    samePrediction(predictionField.read(known.answer), answer),
  );
  return failedVerdict(failure, 0, mistake, exercise);
}

export function prove(proof: StepProof<PredictSettings>): Promise<void> {
  return provePrediction(proof, (seed) => rightAnswer(proof.judging, seed));
}
