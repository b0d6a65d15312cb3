import type { Pack, Step } from '../packs/pack.ts';
import { LOCALES, type Locale } from '../platform/i18n/locale.ts';
import { buildExercise, buildProject, stepsOfProject, type Exercise } from '../packs/exercise.ts';
import { STEP_KINDS, kindOf } from './kinds.ts';
import { contentText, type Content } from '../platform/storage/work.ts';
import { checkKindOf } from '../packs/step-kind.ts';
import { contentOf } from '../platform/storage/content-field.ts';

export function exerciseOf(pack: Pack, step: Step, locale: Locale): Exercise {
  return buildExercise(STEP_KINDS, pack, step, locale);
}

/** The steps whose answers add up to the project that this step sees. */
export function projectSteps(pack: Pack, step: Step): Step[] {
  return stepsOfProject(STEP_KINDS, pack, step).filter((other) => kindOf(other).addToProject);
}

/** What a learner's answers to those steps add up to. */
export function projectOf(pack: Pack, step: Step, answerTo: (step: Step) => Content | undefined): Content {
  return buildProject(STEP_KINDS, projectSteps(pack, step), answerTo);
}

/** Only what the checks read, so that the same answer of two learners is judged once. */
export function answerToJudge(step: Step, content: Content, project: Content): Content {
  const kind = kindOf(step);
  const answer = kind.answer.read(content);
  if (kind.addToProject) return kind.addToProject(project, answer);
  return contentOf(readsProject(step) ? project : {}, kind.answer.write(answer));
}

/** Whether a step's verdict can depend on the learner's other steps. */
export function readsProject(step: Step): boolean {
  const kind = kindOf(step);
  return !!kind.addToProject || step.checks.some((check) => checkKindOf(kind, check).readsProject);
}

/** Equal for two answers that the checks cannot tell apart. */
export function judgedText(step: Step, content: Content, project: Content): string {
  return contentText(answerToJudge(step, copyOf(content), copyOf(project)));
}

const copies = new WeakMap<Content, Content>();

/** A copy is decoded afresh, so its keys come in one order however it was edited. */
export function copyOf(content: Content): Content {
  const copy = copies.get(content) ?? structuredClone(content);
  copies.set(content, copy);
  return copy;
}

const startersByPack = new WeakMap<Pack, Map<Step, Content[]>>();

/** Tells whether an answer is blank, or still its step's starter in any language. */
export function untouchedTest(pack: Pack): (step: Step, content: Content) => boolean {
  const startsOf = (step: Step): Content[] => [
    contentOf(),
    ...LOCALES.map((locale) => exerciseOf(pack, step, locale).starter),
  ];
  const starts = startersByPack.get(pack) ?? new Map(pack.steps.map((step) => [step, startsOf(step)]));
  startersByPack.set(pack, starts);
  return (step, content) => {
    const kind = kindOf(step);
    const answer = kind.answer.read(content);
    return starts.get(step)?.some((start) => kind.isUntouched(answer, kind.answer.read(start))) ?? false;
  };
}
