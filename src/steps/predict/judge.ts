import { screenToRows } from '../../../sandbox/screen.ts';
import { checkText } from '../../packs/words/checks.ts';
import { phrase } from '../../platform/i18n/message.ts';
import { differingPoints } from '../../packs/screen-difference.ts';
import type { Failure } from '../../packs/verdict.ts';
import { errorFailure, plainWords } from '../../packs/judging/compare.ts';
import { examine } from '../../packs/judging/examine.ts';
import { packFault, prepare, type Judging } from '../../packs/judging/judge.ts';
import type { Observation } from '../../packs/judging/observer.ts';
import { playOnce } from '../checks/play/judge.ts';

/** A prediction is a text: a value as the console shows it, or a screen's rows on separate lines. */
export async function rightPrediction(judging: Judging): Promise<string | Failure> {
  const { exercise, sandbox } = judging;
  const { keys, value } = exercise.ask;
  const prepared = prepare(exercise, exercise.solution.source);
  if (!prepared.compiled) return packFault(prepared.failure);
  if (value !== undefined) {
    const { result, failure } = await examine(
      sandbox,
      prepared.compiled,
      `check.press(${JSON.stringify(keys)}); return (${value}\n);`,
    );
    return failure ? packFault(failure) : String(result?.shown);
  }
  const observation = (await playOnce(judging, prepared.compiled, { keys, seed: 1, answers: [] })).at(
    -1,
  ) as Observation;
  const failure = errorFailure(observation, prepared.compiled);
  return failure ? packFault(failure) : screenToRows(observation.screen).join('\n');
}

/** A leading `x =`, quotes, brackets round a list and spacing make no difference. */
function plainPrediction(answer: unknown): string {
  const text = typeof answer === 'string' ? answer.trim().replace(/^[^='"]+=\s*/, '') : '';
  return plainWords(text.replace(/["'„”“«»‘’`]|;$/g, '').replace('−', '-')).replace(/^\[([^[]*)\]$/, '$1');
}

/** `2,3` may be a list of two, or a number with a decimal comma. */
export function samePrediction(right: unknown, given: unknown): boolean {
  const [wanted, plain] = [plainPrediction(right), plainPrediction(given)];
  return plain === wanted || plain.replace(/^(-?\d+),(\d+)$/, '$1.$2') === wanted;
}

export async function judgePrediction(answer: unknown, judging: Judging): Promise<Failure | undefined> {
  const right = await rightPrediction(judging);
  if (typeof right !== 'string') return right;
  if (samePrediction(right, answer)) return undefined;
  if (typeof answer !== 'string' || !answer.trim()) return { what: phrase(checkText.noPrediction) };
  if (judging.exercise.ask.value !== undefined)
    return { what: phrase(checkText.wrongPrediction, { actual: answer.slice(0, 200) }) };
  const count = differingPoints(right.split('\n'), answer.trim().toUpperCase().split(/\s+/)).length;
  // No picture: it would give the answer away.
  return { what: count > 0 ? phrase(checkText.wrongPainting, { count }) : phrase(checkText.noPrediction) };
}
