import { Autosave } from '../../../../platform/storage/autosave.ts';
import { scratchStore } from '../../../../platform/storage/store.ts';
import { newProgramId, progressId, type Content } from '../../../../platform/storage/work.ts';
import { refusal } from '../../../../platform/i18n/user-error.ts';
import type { Own } from '../../../../platform/ui/page.ts';
import { locale } from '../../../../platform/ui/settings.ts';
import { appText } from '../../../../platform/ui/words/app.ts';
import { designField } from '../../../../steps/design/design-field.ts';
import { exerciseOf } from '../../../../steps/exercise.ts';
import { kindOf } from '../../../../steps/kinds.ts';
import { WorkSession } from '../../../../workbench/work-session.ts';
import { LessonSession } from '../../../lesson/lesson-session.ts';
import { isClassProject } from '../../../programs/class-project/is-project.ts';
import type { LearnerWork } from '../../api/model.ts';
import type { LiveRoom } from '../live-room.ts';
import { stepOfWork } from '../model/room-state.ts';

/** A learner's work, open for reading. It lives in a store of its own, in memory, and never meets the teacher's. */
export interface WorkCopy {
  readonly session: WorkSession;
  /** Absent for a program of the learner's own. */
  readonly lesson?: LessonSession;
}

export function hasEditor({ lesson }: WorkCopy): boolean {
  return lesson?.view.hasEditor ?? true;
}

/** Nothing for a program that the server does not have. A step with no answer opens at its starter. */
export async function openCopy(
  own: Own,
  room: LiveRoom,
  workId: string,
  { work, project = { source: '' } }: Pick<LearnerWork, 'work' | 'project'>,
): Promise<WorkCopy | undefined> {
  const store = scratchStore();
  const autosaveOf = async (content: Content): Promise<Autosave> =>
    own(await Autosave.open(store, newProgramId(), { name: '', content }));
  const address = stepOfWork(workId);
  if (!address) {
    if (!work) return undefined;
    const session = new WorkSession(await autosaveOf(work.content), {
      isReadOnly: true,
      surroundings: isClassProject(work.content) ? { language: 'pseudo' } : {},
      variableMeanings: (content) => designField.read(content).variables,
    });
    return { session: own(session) };
  }
  const pack = await room.packs.load(address.packId);
  const step = pack.steps.find(({ id }) => id === address.stepId);
  if (!step) throw refusal(appText.noSuchPage);
  const { view } = await kindOf(step).view();
  const content = work?.content ?? exerciseOf(pack, step, locale.value).starter;
  const progress = await store.updateProgress(progressId(pack.id, step.id), {});
  const autosave = await autosaveOf(content);
  const lesson = own(
    new LessonSession(pack, step, view, autosave, content, { project }, progress, undefined, true),
  );
  lesson.showsHidden = true;
  return { session: lesson.work, lesson };
}
