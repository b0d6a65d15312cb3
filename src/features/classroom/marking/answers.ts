import { isDesignPart, type Design } from '../../../steps/design/model/design.ts';
import { isEmptyDesign, readDesign } from '../../../steps/design/model/read-design.ts';
import { LOCALES } from '../../../platform/i18n/locale.ts';
import { designOfSteps, exerciseOf } from '../../../packs/exercise.ts';
import type { Pack, Step } from '../../../packs/pack.ts';
import {
  lessonWorkId,
  progressId,
  type Content,
  type Progress,
  type Records,
} from '../../../platform/storage/work.ts';

/** One learner's part in one step. */
export interface Answer {
  readonly step: Step;
  readonly content?: Content;
  readonly progress?: Progress;
}

/** One learner's part in one pack. */
export interface Answers {
  readonly steps: readonly Answer[];
  /** What their design steps add up to. */
  readonly design: Design;
}

export function answersIn({ works, progress }: Records, pack: Pack): Answers {
  const contents = new Map(works.map(({ id, content }) => [id, content]));
  const progresses = new Map(progress.map((step) => [step.id, step]));
  const contentOf = ({ id }: Step): Content | undefined => contents.get(lessonWorkId(pack.id, id));
  return {
    steps: pack.steps.map((step) => ({
      step,
      content: contentOf(step),
      progress: progresses.get(progressId(pack.id, step.id)),
    })),
    design: designOfSteps(pack.steps, (step) => readDesign(contentOf(step)?.design)),
  };
}

/** The design goes along only where a check reads it, so that the same program of two learners is one answer. */
export function answerToJudge(step: Step, content: Content, design: Design): Content {
  const readsDesign = isDesignPart(step.kind) || step.checks.some(({ kind }) => kind === 'painted');
  return {
    source: content.source,
    answer: content.answer,
    ...(readsDesign && { design }),
    ...(step.kind === 'map' && { map: content.map }),
  };
}

function plainText({ source, design, answer, map }: Content): string {
  const plan = readDesign(design);
  return JSON.stringify([
    source.trim(),
    isEmptyDesign(plan) ? null : plan,
    answer || null,
    source ? null : map,
  ]);
}

/** Tells whether an answer is blank, or still its step's starter in any language. */
export function untouchedTest(pack: Pack): (step: Step, content: Content) => boolean {
  const startsOf = (step: Step): Set<string> =>
    new Set(
      [{ source: '' }, ...LOCALES.map((locale) => exerciseOf(pack, step, locale).starter)].map(plainText),
    );
  const starts = new Map(pack.steps.map((step) => [step, startsOf(step)]));
  return (step, content) => starts.get(step)?.has(plainText(content)) ?? false;
}
