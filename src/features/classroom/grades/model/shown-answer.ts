import { textIn } from '../../../../packs/pack.ts';
import type { Locale } from '../../../../platform/i18n/locale.ts';
import { contentText, type Content } from '../../../../platform/storage/work.ts';
import { classTableStep } from '../../../../steps/class-table/kind.ts';
import { isDesignPart } from '../../../../steps/design/model/design.ts';
import { exerciseOf } from '../../../../steps/exercise.ts';
import { freeStep, type FreeSettings } from '../../../../steps/free/kind.ts';
import { kindOf } from '../../../../steps/kinds.ts';
import { mapStep } from '../../../../steps/map/kind.ts';
import { predictStep, type PredictSettings } from '../../../../steps/predict/kind.ts';
import { answerFor } from '../../../../steps/question/choices.ts';
import { questionStep, type QuestionSettings } from '../../../../steps/question/kind.ts';
import type { ShownAnswer } from '../../api/grades.ts';
import type { StepToGrade } from './graded.ts';

function wholeAnswer({ step }: StepToGrade, content: Content): ShownAnswer {
  const kind = kindOf(step);
  if (isDesignPart(kind.name)) return { form: 'design', content };
  if (kind === classTableStep) return { form: 'table', content };
  if (kind === mapStep) return { form: 'map', content };
  const text = String(kind.answer.read(content));
  if (kind === predictStep && (step.settings as PredictSettings).ask.value === undefined)
    return { form: 'screen', text };
  return { form: kind.files.answerOfText ? 'text' : 'code', text };
}

/** Past `most` characters a text is cut, and anything else is left out. */
export function shownAnswer(found: StepToGrade, content: Content, most: number): ShownAnswer {
  const shown = wholeAnswer(found, content);
  if ('content' in shown)
    return contentText(content).length > most ? { form: 'text', text: '', isCut: true } : shown;
  return shown.text.length > most ? { ...shown, text: shown.text.slice(0, most), isCut: true } : shown;
}

/** For a prediction it is the program that the learners read. */
export function shownSolution(found: StepToGrade, locale: Locale): ShownAnswer | undefined {
  const { pack, step } = found;
  const kind = kindOf(step);
  if (kind === freeStep) {
    const { sample } = step.settings as FreeSettings;
    return sample === undefined ? undefined : { form: 'text', text: textIn(sample, locale) };
  }
  if (kind === questionStep) {
    const { choices } = step.settings as QuestionSettings;
    const right = choices.flatMap((choice, index) => (choice.right ? answerFor(choice, index, locale) : []));
    return { form: 'text', text: right.join('\n') };
  }
  const { solution } = exerciseOf(pack, step, locale);
  return kind === predictStep ? { form: 'code', text: solution.source } : wholeAnswer(found, solution);
}
