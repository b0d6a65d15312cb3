import { html } from 'lit';
import { PACK_LIMITS } from '../../../packs/limits.ts';
import { PACK_FILE_EXTENSION, readPackFile } from '../../../packs/pack-file.ts';
import type { Pack, PackFiles, PackIssue } from '../../../packs/pack.ts';
import { ask } from '../teacher/ask-dialog.ts';
import { bytesOf, pickFiles } from '../../../platform/ui/files.ts';
import { withCode } from '../../../platform/ui/parts.ts';
import { locale, t, tell } from '../../../platform/ui/settings.ts';
import { sandboxRunner } from '../../../runs/browser/sandbox-runner.ts';
import { faultsIn, giveawaysIn, testFilesOf } from '../../../steps/for-test.ts';
import type { StepJobs } from '../../../steps/jobs.ts';
import { readPackOrRefuse } from '../../../steps/read-pack.ts';
import type { ExamDetails, OfExam, TeacherExamCalls } from '../api/exams.ts';
import { CLASSROOM_LIMITS } from '../api/limits.ts';
import { plainTitle, stepNames } from '../marking/describe.ts';
import { tabAddress } from '../teacher/class-tabs.ts';
import { callAsTeacher } from '../teacher/sign-in.ts';
import { examListText, examUpdateText } from './words/teacher.ts';

export async function pickPackFile(): Promise<PackFiles | undefined> {
  const [file] = await pickFiles({ accept: `${PACK_FILE_EXTENSION},.zip` });
  return file && readPackFile(await bytesOf(file, PACK_LIMITS.bytes));
}

type ExamFiles = Pick<Parameters<TeacherExamCalls['makeExam']>[0], 'files' | 'learnerFiles'>;

function warningView(pack: Pack, { file, what }: PackIssue): unknown {
  const index = pack.steps.findIndex(({ id }) => file.startsWith(`${id}/`));
  return html`<p><b>${stepNames(locale.value, pack)[index] ?? file}</b> · ${withCode(tell(what))}</p>`;
}

/** Makes the learners' copy here, as the studio does. Asks before it sends a pack that has faults, can be guessed or shows a solution. */
async function sendPack(
  files: PackFiles,
  confirm: string,
  send: (both: ExamFiles) => Promise<void>,
): Promise<void> {
  const pack = readPackOrRefuse(files);
  const jobs = sandboxRunner<StepJobs>();
  try {
    const learnerFiles = await testFilesOf(files, jobs);
    const warnings = [...(await faultsIn(files, jobs)), ...giveawaysIn(files, learnerFiles)];
    const act = (): Promise<void> => send({ files, learnerFiles });
    if (warnings.length === 0) return await act();
    const warning = html`<div class="stack">${warnings.map((issue) => warningView(pack, issue))}</div>`;
    ask({ title: plainTitle(locale.value, pack.title), warning, confirm }, act);
  } finally {
    jobs.close();
  }
}

/** Leads to the new test's page. */
export function makeExam(classroomId: string, files: PackFiles): Promise<void> {
  const pack = readPackOrRefuse(files);
  const title =
    [...plainTitle(locale.value, pack.title)].slice(0, CLASSROOM_LIMITS.nameLength).join('') || pack.id;
  return sendPack(files, t(examListText.makeAnyway), async (both) => {
    const { id } = await callAsTeacher('makeExam', { classroomId, title, ...both });
    location.hash = tabAddress(classroomId, 'tests', id);
  });
}

export function updateExam(
  key: OfExam,
  files: PackFiles,
  onUpdated: (exam: ExamDetails) => void,
): Promise<void> {
  return sendPack(files, t(examUpdateText.anyway), async (both) =>
    onUpdated(await callAsTeacher('updateExam', { ...key, ...both })),
  );
}
