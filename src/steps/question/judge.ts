import type { Judging } from '../../packs/judging/judge.ts';
import { packFault } from '../../packs/judging/pack-fault.ts';
import { messageOf, phraseOf } from '../../packs/pack.ts';
import type { StepProof } from '../../packs/prove.ts';
import type { Failure, Verdict } from '../../packs/verdict.ts';
import { LOCALES } from '../../platform/i18n/locale.ts';
import { phrase } from '../../platform/i18n/message.ts';
import type { Content } from '../../platform/storage/work.ts';
import { textAnswerField } from '../kit/text-answer.ts';
import { chosenIn, letterOf, type Choice } from './choices.ts';
import { questionProofText as proofText, questionVerdictText as text } from './judge-words.ts';
import type { QuestionSettings } from './kind.ts';

function failureOf(answer: string, { exercise }: Judging<QuestionSettings>): Failure | undefined {
  const { choices } = exercise.settings;
  if (!choices.some(({ right }) => right))
    return packFault(
      { code: 'no-right-choice', what: phrase(proofText.noneRight) },
      `${exercise.id}/step.yaml`,
    );
  const index = chosenIn(choices, answer);
  const choice = choices[index];
  if (!choice)
    return { code: 'no-choice', what: phrase(text.noChoice, { last: letterOf(choices.length - 1) }) };
  if (choice.right) return undefined;
  const letter = letterOf(index);
  return {
    code: 'wrong-choice',
    place: letter,
    what: phrase(text.wrongChoice, { letter }),
    ...(choice.explanation && { advice: phraseOf(choice.explanation), mistake: index }),
  };
}

export function grade(content: Content, judging: Judging<QuestionSettings>): Promise<Verdict> {
  const failure = failureOf(textAnswerField.read(content), judging);
  return Promise.resolve(
    failure ? { passed: false, checksPassed: 0, failure } : { passed: true, checksPassed: 1 },
  );
}

function readAlike(first: Choice, second: Choice): boolean {
  const [one, other] = [messageOf(first.text), messageOf(second.text)];
  return LOCALES.some((locale) => one[locale] !== '' && one[locale] === other[locale]);
}

/** Blank texts are found with those of every other kind. */
export function prove(proof: StepProof<QuestionSettings>): Promise<void> {
  const { choices } = proof.judging.exercise.settings;
  const rightCount = choices.filter(({ right }) => right).length;
  if (choices.length < 2) proof.noteField('choices', phrase(proofText.tooFew));
  else if (rightCount !== 1)
    proof.noteField('choices', phrase(rightCount === 0 ? proofText.noneRight : proofText.severalRight));
  choices.forEach((choice, index) => {
    const [field, letter] = [`choices[${index + 1}]`, letterOf(index)];
    const twin = choices.slice(0, index).findIndex((other) => readAlike(other, choice));
    if (twin >= 0) proof.noteField(field, phrase(proofText.alike, { letter, other: letterOf(twin) }));
    if (rightCount > 0 && !choice.right && choice.explanation === undefined)
      proof.noteField(field, phrase(proofText.unexplained, { letter }));
  });
  return Promise.resolve();
}
