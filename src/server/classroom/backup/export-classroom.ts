import { setImmediate as nextTurn, setTimeout as delay } from 'node:timers/promises';
import type { DownloadInputs } from '../../../features/classroom/api/backup.ts';
import { nameKey } from '../../../features/classroom/api/names.ts';
import { assignmentText } from '../../../features/classroom/assignments/words/standing.ts';
import { classCsv } from '../../../features/classroom/marking/class-csv.ts';
import { plainTitle } from '../../../features/classroom/marking/describe.ts';
import type { ClassFile, MarkCell } from '../../../features/classroom/marking/hand-in.ts';
import type { RosterRow } from '../../../features/classroom/marking/roster.ts';
import type { Pack } from '../../../packs/pack.ts';
import { fileNameFor } from '../../../platform/files/file-name.ts';
import type { Locale } from '../../../platform/i18n/locale.ts';
import { translate } from '../../../platform/i18n/message.ts';
import { UserError } from '../../../platform/i18n/user-error.ts';
import { isKeptValuesId, packOfProgress, progressId, type Records } from '../../../platform/storage/work.ts';
import { exportWorkFile, WORK_FILE_EXTENSION } from '../../../platform/transfer/work-file.ts';
import { requireOwnSubjects } from '../access.ts';
import { assignmentsCsv } from '../assignments/backup.ts';
import type { CallContext, Services } from '../calls/call.ts';
import { examFiles } from '../exams/backup.ts';
import { gradeFiles } from '../grades/backup.ts';
import { openedSteps, roomCells } from '../marking/cells.ts';
import { gameFiles } from '../shelf/backup.ts';
import type { ClassStore } from '../store/class-store.ts';
import type { Learner } from '../store/learners.ts';
import type { SignedInTeacher } from '../store/people.ts';
import { exportText } from './words.ts';
import type { NamedFile } from './zipped.ts';

/** How long an export waits, in all, for answers that are still to be marked. */
const MARKING_WAIT_MS = 20_000;
const POLL_MS = 100;
const UNCHECKED = { state: 'unchecked', isStale: false, hints: 0, solutionSeen: false } as const;

/** Paths that stay distinct on a disk that ignores letter case or accents. */
class Paths {
  private readonly taken = new Set<string>();

  for(name: string, extension: string, folder = ''): string {
    const stem = folder + fileNameFor(name, extension).slice(0, -extension.length);
    let path = stem + extension;
    for (let number = 2; this.taken.has(nameKey(path)); number++) path = `${stem} (${number})${extension}`;
    this.taken.add(nameKey(path));
    return path;
  }
}

/** Each learner's work file, the shelf's games, the assignments, and the marks in each pack that the class was given or has worked on. */
export async function* exportedFiles(
  { classroomId, locale }: DownloadInputs['exportClassroom'],
  context: CallContext<SignedInTeacher>,
): AsyncGenerator<NamedFile> {
  const { store, packs, marker, caller } = context;
  const paths = new Paths();
  const present: { learner: Learner; file: ClassFile }[] = [];
  const packIds = new Set(store.givenPacks.of(classroomId).map(({ cover }) => cover.id));
  marker.markClassroom(classroomId);
  for (const learner of store.learners.of(classroomId)) {
    // The class or the learner may have been erased since the last file.
    requireOwnSubjects(store, caller, { learnerId: learner.id });
    const file = await workFileOf(store, learner, paths, locale);
    yield file;
    if (learner.isRemoved) continue;
    present.push({ learner, file: { name: file.path, read: () => workBytes(store, learner) } });
    for (const id of openedSteps(store.recordsOf(learner.id))) packIds.add(packOfProgress(id));
  }
  requireOwnSubjects(store, caller, { classroomId });
  yield* examFiles(store, classroomId, locale, (...parts) => paths.for(...parts));
  requireOwnSubjects(store, caller, { classroomId });
  yield* gameFiles(store, classroomId, locale, (...parts) => paths.for(...parts));

  const deadline = performance.now() + MARKING_WAIT_MS;
  for (const pack of [...packIds].flatMap((id) => packs.find(id, classroomId)?.pack ?? [])) {
    const rows: RosterRow[] = [];
    for (const { learner, file } of present)
      rows.push(rowOf(learner, file, rows.length + 1, await cellsOf(context, learner, pack, deadline)));
    const name = translate(locale, exportText.marks, { title: plainTitle(locale, pack.title) || pack.id });
    yield { path: paths.for(name, '.csv'), bytes: Buffer.from(classCsv(pack, rows, locale)) };
  }
  requireOwnSubjects(store, caller, { classroomId });
  const assignments = assignmentsCsv(context, classroomId, locale);
  if (assignments)
    yield { path: paths.for(assignmentText.assignments[locale], '.csv'), bytes: Buffer.from(assignments) };
  yield* gradeFiles(context, classroomId, locale, (...parts) => paths.for(...parts));
}

async function workFileOf(
  store: ClassStore,
  learner: Learner,
  paths: Paths,
  locale: Locale,
): Promise<NamedFile> {
  const folder = learner.isRemoved ? `${exportText.removed[locale]}/` : '';
  try {
    const bytes = await workBytes(store, learner);
    return { path: paths.for(learner.name, WORK_FILE_EXTENSION, folder), bytes };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    // One learner's work is too large for a work file. The teacher is told, and gets all the others.
    return { path: paths.for(learner.name, '.txt', folder), bytes: Buffer.from(exportText.tooMuch[locale]) };
  }
}

function workBytes(store: ClassStore, { id, name }: Learner): Promise<Uint8Array> {
  const records = forWorkFile(store.recordsOf(id).snapshot());
  return exportWorkFile({ snapshot: () => Promise.resolve(records) }, name);
}

function forWorkFile(records: Records): Records {
  const works = records.works.filter(({ id, removedAt }) => removedAt === undefined && !isKeptValuesId(id));
  const ids = new Set(works.map(({ id }) => id));
  return { ...records, works, versions: records.versions.filter(({ workId }) => ids.has(workId)) };
}

/** None for a learner who has not opened the pack. A verdict on an older text than the file's is not given. */
async function cellsOf(
  { store, packs }: Services,
  learner: Learner,
  pack: Pack,
  deadline: number,
): Promise<MarkCell[]> {
  await nextTurn();
  const ids = pack.steps.map((step) => progressId(pack.id, step.id));
  const opened = openedSteps(store.recordsOf(learner.id));
  if (!ids.some((id) => opened.has(id))) return [];
  for (;;) {
    const found = roomCells(store, packs, learner, ids);
    // A pack that is replaced meanwhile may lose a step.
    const cells = ids.map((id) => found[id] ?? UNCHECKED);
    if (!cells.some(({ isStale }) => isStale) || performance.now() > deadline)
      return cells.map((cell) => (cell.isStale ? { ...cell, state: 'unchecked' } : cell));
    await delay(POLL_MS);
  }
}

function rowOf({ name }: Learner, file: ClassFile, number: number, cells: MarkCell[]): RosterRow {
  const handIn = { number, file, learnerName: name, traces: [], cells };
  return { handIn, label: name, hasNamesake: false, older: [] };
}
