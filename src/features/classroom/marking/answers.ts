import { FROM_PROJECT, type Pack, type Step } from '../../../packs/pack.ts';
import { LOCALES, type Locale } from '../../../platform/i18n/locale.ts';
import { versionsByWork } from '../../../platform/storage/history.ts';
import { lessonWorkId, progressId } from '../../../platform/storage/work.ts';
import type { Content, Progress, Records } from '../../../platform/storage/work.ts';
import { designField } from '../../../steps/design/design-field.ts';
import { writeSkeleton } from '../../../steps/design/model/skeleton.ts';
import { projectOf, untouchedTest } from '../../../steps/exercise.ts';
import { earlierAttempts, hasSameChecks, isSameAnswer } from '../../../steps/passes.ts';
import type { Attempt, StepRecords } from '../../../steps/passes.ts';
import { knownStarts, startChecksum } from '../../../steps/starts.ts';

/** What there is to judge of one learner's part in one step. With no attempt at all, it is untouched. */
export interface HandedInAnswer {
  readonly step: Step;
  readonly content?: Content;
  /** What their answers add up to, as this step sees it. */
  readonly project: Content;
  readonly progress?: Progress;
  /** The work as it stands, unless that is blank or the step's starter. */
  readonly latest?: Attempt;
  /** `latest` is a text that the learner was given to start from. It may pass, but it cannot be their failure. */
  readonly isStart: boolean;
  /** Other texts that the file says have passed. */
  readonly earlier: readonly Attempt[];
  /** The file says that the step passed checks other than this pack's. */
  readonly passedOtherChecks: boolean;
}

/** One learner's part in one pack. */
export interface Answers {
  readonly steps: readonly HandedInAnswer[];
}

/** Pure. An answer is judged in the language in which it passed, and otherwise in `locale`. */
export function answersIn(records: Records, pack: Pack, locale: Locale): Answers {
  const { answerTo } = answerReader(recordsByStep(records, pack), pack, locale);
  return { steps: pack.steps.map(answerTo) };
}

/** The same, one step at a time. It asks only for the records that the step needs. */
export function answerReader(
  recordsOf: (stepId: string) => StepRecords,
  pack: Pack,
  locale: Locale,
): { answerTo: (step: Step) => HandedInAnswer } {
  const isUntouched = untouchedTest(pack);

  const answerTo = (step: Step): HandedInAnswer => {
    const project = projectOf(pack, step, ({ id }) => recordsOf(id).work?.content);
    const own = recordsOf(step.id);
    const { work, progress } = own;
    const passed = earlierAttempts(own, project, locale).filter(({ content }) => !isUntouched(step, content));
    const pass = progress?.pass;
    const passedOtherChecks = pass?.holds === true && !hasSameChecks(pack, step, pass);
    const common = { step, content: work?.content, project, progress, passedOtherChecks };
    if (!work || isUntouched(step, work.content)) return { ...common, isStart: false, earlier: passed };

    const latest = { content: work.content, project, locale };
    const same = passed.find((attempt) => isSameAnswer(step, attempt, latest));
    const starts = [
      ...knownStarts(step, own),
      ...startsFromOwnWork(step, project, recordsOf).map((start) => startChecksum(step, start)),
    ];
    return {
      ...common,
      latest: same ?? latest,
      isStart: starts.includes(startChecksum(step, work.content)),
      earlier: passed.filter((attempt) => attempt !== same),
    };
  };
  return { answerTo };
}

function recordsByStep({ works, versions, progress }: Records, pack: Pack): (stepId: string) => StepRecords {
  const worksById = new Map(works.map((work) => [work.id, work]));
  const progressById = new Map(progress.map((step) => [step.id, step]));
  const histories = versionsByWork(versions);
  return (stepId) => ({
    work: worksById.get(lessonWorkId(pack.id, stepId)),
    versions: histories.get(lessonWorkId(pack.id, stepId)) ?? [],
    progress: progressById.get(progressId(pack.id, stepId)),
  });
}

/** All that a step may have taken over from earlier ones. Release 1 did not note what it took. */
function startsFromOwnWork(
  { startFrom }: Step,
  project: Content,
  recordsOf: (stepId: string) => StepRecords,
): Content[] {
  if (startFrom === undefined) return [];
  if (startFrom === FROM_PROJECT)
    return LOCALES.map((locale) => ({ source: writeSkeleton(designField.read(project), locale) }));
  const { work, versions } = recordsOf(startFrom);
  return [...versions, ...(work ? [work] : [])].map(({ content }) => content);
}
