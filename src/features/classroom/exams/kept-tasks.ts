import type { PackFiles } from '../../../packs/pack.ts';
import type { LearnerExam } from '../api/exams.ts';
import { ignoreServerFailure } from '../api/call-server.ts';
import type { ClassroomLink } from '../learner/classroom-link.ts';

interface KeptTasks extends Pick<LearnerExam, 'updatedAt'> {
  readonly files: PackFiles;
}

/** A test's files are kept, so that it goes on while the server is away. They are fetched again after an update. */
export async function keptTasks(
  store: Pick<ClassroomLink['store'], 'getNote' | 'setNote'>,
  { id, hasBegun, updatedAt }: LearnerExam,
  fetchFiles: () => Promise<PackFiles>,
): Promise<KeptTasks> {
  const key = `classroom/exam/${id}`;
  const fetchAndKeep = async (): Promise<KeptTasks> => {
    const tasks = { files: await fetchFiles(), updatedAt };
    await store.setNote(key, tasks);
    return tasks;
  };
  const kept = await store.getNote<KeptTasks>(key);
  if (!kept) return fetchAndKeep();
  if (kept.updatedAt !== updatedAt) return (await fetchAndKeep().catch(ignoreServerFailure)) ?? kept;
  // A server that was restored from a backup may not know that they began.
  if (!hasBegun) void fetchFiles().catch(ignoreServerFailure);
  return kept;
}
