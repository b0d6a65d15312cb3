import { html } from 'lit';
import { lessonText } from './words/lesson.ts';
import { Newest } from '../../platform/newest.ts';
import { refusal } from '../../platform/i18n/user-error.ts';
import type { Pack } from '../../packs/pack.ts';
import { Autosave } from '../../platform/storage/autosave.ts';
import type { Store } from '../../platform/storage/store.ts';
import { lessonWorkId, progressId, timeAfter } from '../../platform/storage/work.ts';
import { local } from '../pack-library/pack-library.ts';
import { locale } from '../../platform/ui/settings.ts';
import { storeReady } from '../../platform/ui/stored.ts';
import './ap-lesson-page.ts';
import { LessonSession } from './lesson-session.ts';
import { prepareText } from './parsed-texts.ts';
import { buildPage, type Page } from '../../platform/ui/page.ts';
import { exerciseOf } from '../../steps/exercise.ts';
import { kindOf } from '../../steps/kinds.ts';
import { knownStarts, startChecksum } from '../../steps/starts.ts';
import { ownStartsOf } from './own-start.ts';
import { readAndRecheck } from './pack-standing.ts';
import { storedProject, storedRecords } from './step-records.ts';

export async function openLesson(pack: Pack, stepId: string): Promise<Page> {
  return openStep(pack, stepId, await storeReady);
}

export async function openStep(
  pack: Pack,
  stepId: string,
  store: Store,
  addressOf?: LessonSession['addressOf'],
  isReadOnly?: boolean,
): Promise<Page> {
  const step = pack.steps.find(({ id }) => id === stepId);
  if (!step) throw refusal(lessonText.noSuchStep);
  const { starter } = exerciseOf(pack, step, locale.value);
  const [project, records, [lastVisited], { view }] = await Promise.all([
    storedProject(store, pack, step),
    storedRecords(store, pack, step.id),
    store.listProgress(),
    pack.forTest ? import('./in-test.ts').then(({ viewInTest }) => viewInTest(step)) : kindOf(step).view(),
    prepareText(local(step.text)),
  ]);
  const ownStarts = await ownStartsOf(store, pack, step, view);
  const content = ownStarts.passed ?? starter;
  const offered = [starter, ownStarts.passed, ownStarts.latest].flatMap((start) => start ?? []);
  const progress = await store.updateProgress(progressId(pack.id, step.id), {
    // The last visit may have been timed by another computer's clock.
    visitedAt: timeAfter(lastVisited?.visitedAt),
    starts: [...knownStarts(step, records), ...offered.map((start) => startChecksum(step, start))],
  });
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
        { project, ownStarts },
        progress,
        addressOf,
        isReadOnly,
      ),
    );
    own({ close: followStore(lesson) });
    return () => html`<ap-lesson-page .lesson=${lesson}></ap-lesson-page>`;
  });
}

/** Another tab, an import or a check in the background may change the step's progress, or the project that it reads. */
function followStore(lesson: LessonSession): () => void {
  const { store, pack, step } = lesson;
  const readings = new Newest();
  let recheckedFor: string | undefined;
  const read = async (): Promise<void> => {
    const signal = readings.begin();
    const [progress, project] = await Promise.all([
      store.getProgress(progressId(pack.id, step.id)),
      storedProject(store, pack, step),
    ]);
    if (signal.aborted || !progress) return;
    lesson.follow(progress, project);
    // Not at each keystroke: all the passes together are a lot to read.
    const pass = `${progress.passedAt} ${progress.pass?.at}`;
    if (pass !== recheckedFor) void readAndRecheck(store, pack, step);
    recheckedFor = pass;
  };
  const unsubscribe = store.subscribe(() => void read());
  void read();
  return () => {
    unsubscribe();
    readings.cancel();
  };
}
