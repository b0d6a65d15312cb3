import type { Pack, Step } from '../packs/pack.ts';
import { LOCALES, type Locale } from '../platform/i18n/locale.ts';
import { buildExercise, buildProject, type Exercise } from '../packs/exercise.ts';
import { STEP_KINDS, kindOf } from './kinds.ts';
import type { Content } from '../platform/storage/work.ts';
import { checkKindOf } from '../packs/step-kind.ts';
import { contentOf } from '../platform/storage/content-field.ts';

export function exerciseOf(pack: Pack, step: Step, locale: Locale): Exercise {
  return buildExercise(STEP_KINDS, pack, step, locale);
}

/** What a learner's answers to a pack's steps add up to. */
export function projectOf(pack: Pack, answerTo: (step: Step) => Content | undefined): Content {
  return buildProject(STEP_KINDS, pack, answerTo);
}

/** Only what the checks read, so that the same answer of two learners is judged once. */
export function answerToJudge(step: Step, content: Content, project: Content): Content {
  const kind = kindOf(step);
  const answer = kind.answer.read(content);
  if (kind.addToProject) return kind.addToProject(project, answer);
  const readsProject = step.checks.some((check) => checkKindOf(kind, check).readsProject);
  return contentOf(readsProject ? project : {}, kind.answer.write(answer));
}

/** Tells whether an answer is blank, or still its step's starter in any language. */
export function untouchedTest(pack: Pack): (step: Step, content: Content) => boolean {
  const startsOf = (step: Step): Content[] => [
    contentOf(),
    ...LOCALES.map((locale) => exerciseOf(pack, step, locale).starter),
  ];
  const starts = new Map(pack.steps.map((step) => [step, startsOf(step)]));
  return (step, content) => {
    const kind = kindOf(step);
    const answer = kind.answer.read(content);
    return starts.get(step)?.some((start) => kind.isUntouched(answer, kind.answer.read(start))) ?? false;
  };
}
