import type {
  Gradebook,
  GradeRow,
  GradeSheet,
  GradeTable,
  MarkChange,
} from '../../../features/classroom/api/grades.ts';
import { WHOLE_WORK } from '../../../features/classroom/api/grades.ts';
import type { Named } from '../../../features/classroom/api/model.ts';
import type { GradableAnswer, Graded } from '../../../features/classroom/grades/model/graded.ts';
import { checkedMark } from '../../../features/classroom/grades/model/marks.ts';
import { gradeSheet } from '../../../features/classroom/grades/model/sheet.ts';
import { canBeReleased, gradeTable, isWaiting } from '../../../features/classroom/grades/model/table.ts';
import { markRefusalText } from '../../../features/classroom/grades/words/refusals.ts';
import { worthOf, type Scale } from '../../../packs/points.ts';
import { refusal } from '../../../platform/i18n/user-error.ts';
import type { Services } from '../calls/call.ts';
import type { ClassStore } from '../store/class-store.ts';
import type { Gradable } from './gradable.ts';
import { GRADABLE_SOURCES } from './sources.ts';

const { compare } = new Intl.Collator('ro', { numeric: true, sensitivity: 'base' });

function learnersOf({ learners }: ClassStore, classroomId: string): Named[] {
  const present = learners.presentIn(classroomId).map(({ id, name }) => ({ id, name }));
  return present.sort((first, second) => compare(first.name, second.name));
}

function scaleOf({ grades }: ClassStore, classroomId: string): Scale {
  return grades.scaleOf(classroomId) ?? 10;
}

/** The oldest first. */
function gradablesOf(services: Services, classroomId: string): Gradable[] {
  return GRADABLE_SOURCES.flatMap((source) => source(services, classroomId)).sort(
    (first, second) => first.at - second.at,
  );
}

/** The grades of one assignment or test, for the length of one call. */
export class Grading implements Graded {
  readonly title: string;
  readonly scale: Scale;
  readonly steps: Gradable['steps'];
  readonly learners: readonly Named[];
  private readonly answers = new Map<string, GradableAnswer>();

  constructor(
    private readonly store: ClassStore,
    private readonly classroomId: string,
    readonly gradable: Gradable,
  ) {
    this.title = gradable.title;
    this.scale = scaleOf(store, classroomId);
    this.steps = gradable.steps;
    this.learners = learnersOf(store, classroomId).filter(
      ({ id }) => gradable.learnerIds?.includes(id) ?? true,
    );
  }

  static allOf(services: Services, classroomId: string): Grading[] {
    return gradablesOf(services, classroomId).map((each) => new Grading(services.store, classroomId, each));
  }

  static of(
    services: Services,
    { classroomId, gradableId }: { classroomId: string; gradableId: string },
  ): Grading {
    const gradable = gradablesOf(services, classroomId).find(({ id }) => id === gradableId);
    if (!gradable) throw refusal(markRefusalText.noGradable);
    return new Grading(services.store, classroomId, gradable);
  }

  answerOf(learnerId: string, stepId: string): GradableAnswer {
    const key = `${learnerId} ${stepId}`;
    const answer = this.answers.get(key) ?? this.gradable.answerOf(learnerId, stepId);
    this.answers.set(key, answer);
    return answer;
  }

  marksOf(learnerId: string): ReturnType<Graded['marksOf']> {
    return this.store.grades.marksOf(learnerId, this.gradable.id);
  }

  /** Also starts to mark what is still unchecked. */
  table(): GradeTable {
    const table = gradeTable(this);
    if (table.rows.some(({ cells }) => cells.some(({ state }) => state === 'unchecked')))
      this.gradable.markAll?.();
    const rows = table.rows.map((row) => ({ ...row, release: this.releaseOf(row) }));
    return { ...table, rows, isUnfinished: this.gradable.isUnfinished };
  }

  setMark(change: MarkChange): void {
    const { database, grades } = this.store;
    const { stepId, learners } = change;
    const step = this.steps.find(({ id }) => id === stepId)?.step;
    if (!step && (stepId !== WHOLE_WORK || change.points !== undefined))
      throw refusal(markRefusalText.noStep);
    if (!learners.every(({ id }) => this.learners.some((learner) => learner.id === id)))
      throw refusal(markRefusalText.noLearner);
    const mark = checkedMark(change, step ? worthOf(step) : 0);
    database.transaction(() => {
      for (const { id, version } of learners)
        grades.setMark(id, this.gradable.id, stepId, mark && { ...mark, version });
    });
  }

  /** Someone whose work waits to be marked keeps the sheet that they have, if any. */
  release(): void {
    if (this.gradable.isUnfinished) throw refusal(markRefusalText.unfinished);
    const { database, grades } = this.store;
    const gradableId = this.gradable.id;
    const { rows } = this.table();
    const releasedAt = Date.now();
    const keeping = rows.filter((row) => canBeReleased(row) || isWaiting(row)).map(({ id }) => id);
    database.transaction(() => {
      grades.withdraw(this.classroomId, gradableId, keeping);
      for (const row of rows.filter((each) => canBeReleased(each) && each.release !== 'current'))
        grades.release(row.id, { gradableId, releasedAt, sheet: gradeSheet(this, row) });
    });
  }

  private releaseOf(row: GradeRow): GradeRow['release'] {
    const released = this.store.grades.sheetText(row.id, this.gradable.id);
    if (released === undefined) return undefined;
    return substanceOf(JSON.parse(released) as GradeSheet) === substanceOf(gradeSheet(this, row))
      ? 'current'
      : 'outdated';
  }
}

/** A pack that gains a step renumbers the others, which is no news for a learner. */
function substanceOf(sheet: GradeSheet): string {
  return JSON.stringify({ ...sheet, steps: sheet.steps.map((step) => ({ ...step, label: undefined })) });
}

export function gradebookOf(services: Services, classroomId: string): Gradebook {
  const columns = Grading.allOf(services, classroomId).map((grading) => {
    const { id, kind, title, at, isUnfinished } = grading.gradable;
    const isOngoing = isUnfinished ?? Date.now() <= at;
    const { rows } = grading.table();
    const results = rows.map(({ id, grade, hasWork, release }) => [id, { grade, hasWork, release }] as const);
    return { id, kind, title, isOngoing, results: Object.fromEntries(results) };
  });
  const { store } = services;
  return { scale: scaleOf(store, classroomId), learners: learnersOf(store, classroomId), columns };
}
