import { PACK_LIMITS } from '../../../packs/limits.ts';
import { PACK_FILE_EXTENSION, readPackFile } from '../../../packs/pack-file.ts';
import type { PackFiles } from '../../../packs/pack.ts';
import { ask } from '../teacher/ask-dialog.ts';
import { bytesOf, pickFiles } from '../../../platform/ui/files.ts';
import { locale, t, tell } from '../../../platform/ui/settings.ts';
import { sandboxRunner } from '../../../runs/browser/sandbox-runner.ts';
import { giveawaysIn, testFilesOf } from '../../../steps/for-test.ts';
import type { StepJobs } from '../../../steps/jobs.ts';
import { readPackOrRefuse } from '../../../steps/read-pack.ts';
import { CLASSROOM_LIMITS } from '../api/limits.ts';
import { plainTitle } from '../marking/describe.ts';
import { tabAddress } from '../teacher/class-tabs.ts';
import { callAsTeacher } from '../teacher/sign-in.ts';
import { examListText } from './words/teacher.ts';

export async function pickPackFile(): Promise<PackFiles | undefined> {
  const [file] = await pickFiles({ accept: `${PACK_FILE_EXTENSION},.zip` });
  return file && readPackFile(await bytesOf(file, PACK_LIMITS.bytes));
}

/** Makes the learners' copy here, as the studio does, and leads to the new test's page. */
export async function makeExam(classroomId: string, files: PackFiles): Promise<void> {
  const pack = readPackOrRefuse(files);
  const jobs = sandboxRunner<StepJobs>();
  const learnerFiles = await testFilesOf(files, jobs).finally(() => jobs.close());
  const title =
    [...plainTitle(locale.value, pack.title)].slice(0, CLASSROOM_LIMITS.nameLength).join('') || pack.id;
  const make = async (): Promise<void> => {
    const { id } = await callAsTeacher('makeExam', { classroomId, title, files, learnerFiles });
    location.hash = tabAddress(classroomId, 'tests', id);
  };
  const giveaways = giveawaysIn(files, learnerFiles).map(({ file, what }) => `${file}: ${tell(what)}`);
  if (giveaways.length === 0) return make();
  ask({ title, warning: giveaways.join(' '), confirm: t(examListText.makeAnyway) }, make);
}
