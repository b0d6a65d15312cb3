/** A test keeps no secret that learners can read in another pack. */
import { examState, type Exam, type Exposure } from '../../../features/classroom/api/exams.ts';
import type { Pack, Step } from '../../../packs/pack.ts';
import { refusal } from '../../../platform/i18n/user-error.ts';
import type { Services } from '../calls/call.ts';
import { examRefusalText } from './words.ts';

function taskOf({ code }: Pack, { text, solution }: Step): string {
  return JSON.stringify([text, code[solution]]);
}

/** By its id or, for a copy under another id, by a step with the same text and solution. */
function isSourceOf({ store, examPacks }: Services, exam: Exam, other: Pack | undefined): boolean {
  if (!other || other.forTest) return false;
  if (other.id === store.exams.sourceIdOf(exam)) return true;
  const pack = examPacks.of(exam);
  const tasks = new Set(pack.steps.map((step) => taskOf(pack, step)));
  return other.steps.some((step) => tasks.has(taskOf(other, step)));
}

export function exposureOf(services: Services, exam: Exam): Exposure | undefined {
  const { store, packs } = services;
  const sourceId = store.exams.sourceIdOf(exam);
  const isSource = (pack: Pack | undefined): boolean => isSourceOf(services, exam, pack);
  if (isSource(packs.find(sourceId)?.pack) || packs.otherPublic.some(({ pack }) => isSource(pack)))
    return 'public';
  const given = store.givenPacks.of(exam.classroomId);
  if (given.some(({ cover }) => isSource(packs.find(cover.id, exam.classroomId)?.pack))) return 'given';
  const isElsewhere = store.givenPacks
    .otherClassroomsWith(sourceId, exam.classroomId)
    .some((classroomId) => isSource(packs.find(sourceId, classroomId)?.pack));
  return isElsewhere ? 'given-to-other-class' : undefined;
}

/** One press of Give would hand a class the solutions of its own test. */
export function requireNoWaitingExam(services: Services, classroomId: string, pack: Pack): void {
  const { store } = services;
  if (store.givenPacks.of(classroomId).some(({ cover }) => cover.id === pack.id)) return;
  const waiting = store.exams
    .of(classroomId)
    .find((exam) => examState(exam, Date.now()) !== 'closed' && isSourceOf(services, exam, pack));
  if (waiting) throw refusal(examRefusalText.wouldGiveAway, { title: waiting.title });
}
