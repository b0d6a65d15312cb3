import { CLASSROOM_LIMITS } from '../../../features/classroom/api/limits.ts';
import { ROW_BYTES } from '../store/records.ts';
import type { Line } from './format.ts';
import { damaged, tooLarge } from './refusals.ts';

/** Comments are outside a quota, and a learner may go on working while their backup is written. */
const QUOTAS_PER_PERSON = 2;

/** Refuses lines in an order, or in numbers, that no server writes. */
export class Outline {
  private place?: 'classroom' | 'learner' | 'game' | 'drafts';
  private classrooms = 0;
  private learners = 0;
  private assignments = 0;
  private packs = 0;
  private exams = 0;
  private games = 0;
  private bytesLeft = 0;

  add({ type }: Line, bytes: number): void {
    const { classroomsPerTeacher, learnersPerClassroom, packsPerClassroom, quotaBytes } = CLASSROOM_LIMITS;
    if (!this.mayFollow(type)) throw damaged();
    if (type === 'classroom') {
      this.place = type;
      this.classrooms++;
      this.learners = 0;
      this.assignments = 0;
      this.packs = 0;
      this.exams = 0;
      this.games = 0;
    } else if (type === 'game') {
      this.place = type;
      this.games++;
    } else if (type === 'pack') this.packs++;
    else if (type === 'exam') this.exams++;
    else if (type === 'assignment') this.assignments++;
    else if (type === 'learner' || type === 'drafts') {
      this.place = type;
      this.learners += Number(type === 'learner');
      this.bytesLeft = QUOTAS_PER_PERSON * quotaBytes[type === 'learner' ? 'learner' : 'teacher'];
    } else this.bytesLeft -= bytes + ROW_BYTES;

    const isTooMuch =
      this.classrooms > classroomsPerTeacher ||
      this.learners > learnersPerClassroom ||
      this.assignments > CLASSROOM_LIMITS.assignmentsPerClassroom ||
      this.packs > packsPerClassroom ||
      this.exams > CLASSROOM_LIMITS.examsPerClassroom ||
      this.games > CLASSROOM_LIMITS.gamesPerClassroom ||
      this.bytesLeft < 0;
    if (isTooMuch) throw tooLarge();
  }

  private mayFollow(type: Line['type']): boolean {
    switch (type) {
      case 'classroom':
      case 'drafts':
        return this.place !== 'drafts';
      case 'exam':
      case 'pack':
        return this.place === 'classroom';
      case 'assignment':
      case 'learner':
        return this.place === 'classroom' || this.place === 'learner';
      case 'game':
        return this.place === 'learner' || this.place === 'game';
      case 'answered':
      case 'comment':
      case 'exam-seat':
      case 'exam-answer':
      case 'mark':
      case 'run':
      case 'teacher-mark':
      case 'sheet':
        return this.place === 'learner';
      default:
        return this.place === 'learner' || this.place === 'drafts';
    }
  }
}
