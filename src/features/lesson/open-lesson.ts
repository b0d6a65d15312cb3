import { html } from 'lit';
import { isDesignPart, type Design } from '../../steps/design/model/design.ts';
import { readDesign } from '../../steps/design/model/read-design.ts';
import { lessonText } from '../pack-library/words/lesson.ts';
import { refusal } from '../../platform/i18n/user-error.ts';
import { designOfSteps, exerciseOf } from '../../packs/exercise.ts';
import { coverOf, type Pack, type Step } from '../../packs/pack.ts';
import { Autosave } from '../../platform/storage/autosave.ts';
import type { Store } from '../../platform/storage/store.ts';
import { lessonWorkId, progressId, type Content } from '../../platform/storage/work.ts';
import { local, PackProgress } from '../pack-library/pack-library.ts';
import { locale } from '../../platform/ui/settings.ts';
import { storeReady } from '../../platform/ui/stored.ts';
import './ap-lesson-page.ts';
import { loadClassTools } from './class-tools.ts';
import { LessonSession } from './lesson-session.ts';
import { prepareText } from './parsed-texts.ts';
import { buildPage, type Page } from '../../platform/ui/page.ts';

async function designOf(store: Store, pack: Pack): Promise<Design> {
  const steps = pack.steps.filter(({ kind }) => isDesignPart(kind));
  const works = await Promise.all(steps.map(({ id }) => store.getWork(lessonWorkId(pack.id, id))));
  return designOfSteps(steps, (step) => readDesign(works[steps.indexOf(step)]?.content.design));
}

async function ownStartOf(
  store: Store,
  pack: Pack,
  { startFrom, kind }: Step,
  design: Design,
): Promise<Content | undefined> {
  if (startFrom === undefined) return undefined;
  if (startFrom !== 'design') {
    const content = (await store.getWork(lessonWorkId(pack.id, startFrom)))?.content;
    // A program goes on to the next step's map, which shows that step's problem.
    return content && kind === 'code' ? { ...content, map: undefined } : content;
  }
  if (design.functions.length === 0) return undefined;
  return {
    source: (await import('../../steps/design/model/skeleton.ts')).writeSkeleton(design, locale.value),
  };
}

/** They must be defined before they are drawn: until then, `part` is the browser's own property. */
export function loadDesignTools(): Promise<unknown> {
  return Promise.all([
    import('../../steps/design/view/ap-design-editor.ts'),
    import('../../workbench/painter/ap-screen-painter.ts'),
    import('../../steps/design/view/ap-design-summary.ts'),
  ]);
}

export async function loadToolsOf({ kind }: Step): Promise<void> {
  if (kind === 'classes') await loadClassTools();
  else if (kind === 'map') await import('../../steps/map/view/ap-map-editor.ts');
  else if (kind !== 'code') await loadDesignTools();
}

export async function openLesson(pack: Pack, stepId: string): Promise<Page> {
  return openStep(pack, stepId, await storeReady);
}

export async function openStep(
  pack: Pack,
  stepId: string,
  store: Store,
  addressOf?: LessonSession['addressOf'],
): Promise<Page> {
  const step = pack.steps.find(({ id }) => id === stepId);
  if (!step) throw refusal(lessonText.noSuchStep);
  const { starter } = exerciseOf(pack, step, locale.value);
  const [design, allProgress, progress] = await Promise.all([
    designOf(store, pack),
    store.listProgress(),
    store.updateProgress(progressId(pack.id, step.id), { visitedAt: Date.now() }),
    loadToolsOf(step),
    prepareText(pack.id, local(step.text)),
  ]);
  const ownStart = await ownStartOf(store, pack, step, design);

  // One's own work is the better start only once it has been found right.
  const origin =
    step.startFrom === 'design' ? pack.steps.find(({ kind }) => kind === 'sketch')?.id : step.startFrom;
  const isSound = origin !== undefined && new PackProgress(coverOf(pack), allProgress).isPassed(origin);
  const content = (isSound && ownStart) || starter;
  return buildPage(async (own) => {
    const autosave = own(
      await Autosave.open(store, lessonWorkId(pack.id, step.id), { name: local(step.title), content }),
    );
    const lesson = own(
      new LessonSession(pack, step, autosave, content, { design, ownStart }, progress, addressOf),
    );
    return () => html`<ap-lesson-page .lesson=${lesson}></ap-lesson-page>`;
  });
}
