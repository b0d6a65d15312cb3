import { html } from 'lit';
import { lessonText } from './words/lesson.ts';
import { refusal } from '../../platform/i18n/user-error.ts';
import { coverOf, FROM_PROJECT, type Pack, type Step } from '../../packs/pack.ts';
import { Autosave } from '../../platform/storage/autosave.ts';
import type { Store } from '../../platform/storage/store.ts';
import { lessonWorkId, progressId, type Content } from '../../platform/storage/work.ts';
import { local, PackProgress } from '../pack-library/pack-library.ts';
import { locale } from '../../platform/ui/settings.ts';
import { storeReady } from '../../platform/ui/stored.ts';
import './ap-lesson-page.ts';
import { LessonSession } from './lesson-session.ts';
import { prepareText } from './parsed-texts.ts';
import { buildPage, type Page } from '../../platform/ui/page.ts';
import { exerciseOf, projectOf } from '../../steps/exercise.ts';
import { kindOf } from '../../steps/kinds.ts';
import type { StepView, OwnStart } from '../../steps/kit/step-view.ts';

async function storedProject(store: Store, pack: Pack): Promise<Content> {
  const steps = pack.steps.filter((step) => kindOf(step).addToProject);
  const works = await Promise.all(steps.map(({ id }) => store.getWork(lessonWorkId(pack.id, id))));
  return projectOf(pack, (step) => works[steps.indexOf(step)]?.content);
}

async function ownStartOf(
  store: Store,
  pack: Pack,
  { startFrom }: Step,
  view: StepView,
  project: Content,
): Promise<OwnStart | undefined> {
  if (startFrom === undefined) return undefined;
  if (startFrom === FROM_PROJECT) return view.startFromProject?.(pack, project);
  const earlier = (await store.getWork(lessonWorkId(pack.id, startFrom)))?.content;
  return earlier && { content: view.carryOver?.(earlier) ?? earlier, origin: startFrom };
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
  const [project, allProgress, progress, { view }] = await Promise.all([
    storedProject(store, pack),
    store.listProgress(),
    store.updateProgress(progressId(pack.id, step.id), { visitedAt: Date.now() }),
    kindOf(step).view(),
    prepareText(pack.id, local(step.text)),
  ]);
  const ownStart = await ownStartOf(store, pack, step, view, project);

  // One's own work is the better start only once it has been found right.
  const isSound =
    ownStart?.origin !== undefined && new PackProgress(coverOf(pack), allProgress).isPassed(ownStart.origin);
  const content = isSound ? ownStart.content : starter;
  return buildPage(async (own) => {
    const autosave = own(
      await Autosave.open(store, lessonWorkId(pack.id, step.id), { name: local(step.title), content }),
    );
    const lesson = own(
      new LessonSession(
        pack,
        step,
        view,
        autosave,
        content,
        { project, ownStart: ownStart?.content },
        progress,
        addressOf,
      ),
    );
    return () => html`<ap-lesson-page .lesson=${lesson}></ap-lesson-page>`;
  });
}
