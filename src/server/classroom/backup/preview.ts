import type { BackupPreview, PreviewedClassroom } from '../../../features/classroom/api/backup.ts';
import type { Named } from '../../../features/classroom/api/model.ts';
import type { CallContext } from '../calls/call.ts';
import type { SignedInTeacher } from '../store/people.ts';
import { BackupReader } from './read-backup.ts';
import { findSaved } from './restore-classroom.ts';
import { requireSignedIn } from './signed-in.ts';
import type { Upload } from './upload.ts';

/** Checks the whole backup, and says what it holds beside what the teacher has. Changes nothing. */
export async function preview(upload: Upload, context: CallContext<SignedInTeacher>): Promise<BackupPreview> {
  const { store, caller } = context;
  const reader = new BackupReader(upload.unzipped());
  const classrooms: PreviewedClassroom[] = [];
  let here: Named | undefined;
  let classmates: readonly Named[] = [];
  let isAmongDrafts = false;
  let hasDrafts = false;
  for await (const lines of reader.batches()) {
    for (const line of lines) {
      if (line.type === 'classroom') {
        here = findSaved(store.classrooms.ofTeacher(caller.id), line.id, caller.id);
        classmates = here ? store.learners.of(here.id) : [];
        classrooms.push({ name: here?.name ?? line.name, isNew: !here, learners: [] });
      } else if (line.type === 'learner') {
        if (!here || !findSaved(classmates, line.id, here.id)) classrooms.at(-1)?.learners.push(line.name);
      } else if (line.type === 'drafts') isAmongDrafts = true;
      else hasDrafts ||= isAmongDrafts;
    }
  }
  requireSignedIn(context);
  return { madeAt: reader.madeAt ?? 0, classrooms, hasDrafts };
}
