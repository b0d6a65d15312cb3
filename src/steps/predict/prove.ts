import { callsThat } from '../../../sandbox/library.ts';
import { blankScreen, screenToRows } from '../../../sandbox/screen.ts';
import { anyWord } from '../../language/source.ts';
import { prepare, type Judging } from '../../packs/judging/judge.ts';
import type { StepProof } from '../../packs/prove.ts';
import type { Failure } from '../../packs/verdict.ts';
import { phrase, type Message } from '../../platform/i18n/message.ts';
import type { PredictSettings } from './kind.ts';
import { predictProofText as text } from './proof-words.ts';

/** The right answer, when the program runs with this seed. */
type AnswerWith = (seed: number) => Promise<string | Failure>;

const USES_CHANCE = anyWord([...callsThat('uses-chance'), 'random', 'Date']);
/** Enough to see, nearly always, an outcome that comes once in twenty runs. */
const SEEDS_TRIED = 100;

function isEmpty({ exercise }: Judging): boolean {
  const own = prepare(exercise, exercise.solution.source).compiled?.units.find(({ file }) => !file);
  return !!own?.ast.body.every(({ type }) => type === 'EmptyStatement');
}

async function dependsOnChance(
  judging: Judging<PredictSettings>,
  answerWith: AnswerWith,
  right: string,
): Promise<boolean> {
  const { solution, surroundings, settings } = judging.exercise;
  const support = surroundings.support?.map((file) => file.text) ?? [];
  if (![solution.source, settings.ask.value ?? '', ...support].some((code) => USES_CHANCE.test(code)))
    return false;
  for (let seed = 2; seed <= SEEDS_TRIED; seed++) {
    if ((await answerWith(seed)) !== right) return true;
  }
  return false;
}

/** The learner's painter starts blank, and at the usual size. */
function faultOfScreen(right: string): Message | undefined {
  if (/^[.\n]*$/.test(right)) return text.blankScreen;
  const fits = right.replace(/./g, '.') === screenToRows(blankScreen()).join('\n');
  return fits ? undefined : text.otherSize;
}

async function faultOfValue(right: string, proof: StepProof<PredictSettings>): Promise<Message | undefined> {
  if (right === 'undefined') return text.noValue;
  return (await proof.grade(proof.judging.exercise.starter)).passed ? text.emptyValue : undefined;
}

/** A prediction must have one right answer, which the learner can work out and must do something to give. */
export async function provePrediction(
  proof: StepProof<PredictSettings>,
  answerWith: AnswerWith,
): Promise<void> {
  const { judging, step } = proof;
  if (isEmpty(judging)) return proof.note(step.solution, phrase(text.emptyProgram));
  const right = await answerWith(1);
  if (typeof right !== 'string') return proof.note(step.solution, right.what);
  if (await dependsOnChance(judging, answerWith, right))
    return proof.note(step.solution, phrase(text.random));
  const { value } = judging.exercise.settings.ask;
  const message = value === undefined ? faultOfScreen(right) : await faultOfValue(right, proof);
  if (message)
    proof.noteField(value === undefined ? 'ask' : 'ask.value', { message, values: { value: value ?? '' } });
}
