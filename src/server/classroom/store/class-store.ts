import { closeSync, mkdirSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { AnswerTimes } from './answer-times.ts';
import { Assignments } from './assignments.ts';
import { ChangeLog } from './change-log.ts';
import { Classrooms } from './classrooms.ts';
import { Comments } from './comments.ts';
import { Database } from './database.ts';
import { ExamAnswers } from './exam-answers.ts';
import { Exams } from './exams.ts';
import { GivenPacks } from './given-packs.ts';
import { Grades } from './grades.ts';
import { GroupCommit } from './group-commit.ts';
import { Learners } from './learners.ts';
import { Marks } from './marks.ts';
import { People } from './people.ts';
import { PersonRecords } from './records.ts';
import { Shelf } from './shelf.ts';
import { Teachers } from './teachers.ts';

export const DATABASE_FILE = 'classes.sqlite';
export const KEY_FILE = 'teacher-key.txt';

/** All that a class server keeps in its data folder. */
export class ClassStore {
  readonly commits: GroupCommit;
  readonly changes: ChangeLog;
  readonly people: People;
  readonly teachers: Teachers;
  readonly classrooms: Classrooms;
  readonly learners: Learners;
  readonly givenPacks: GivenPacks;
  readonly exams: Exams;
  readonly examAnswers: ExamAnswers;
  readonly assignments: Assignments;
  readonly answerTimes: AnswerTimes;
  readonly comments: Comments;
  readonly grades: Grades;
  readonly marks: Marks;
  readonly shelf: Shelf;

  private constructor(
    readonly database: Database,
    folder: string,
  ) {
    this.commits = new GroupCommit(database);
    this.changes = new ChangeLog(database);
    this.people = new People(database, this.changes);
    this.teachers = new Teachers(database, this.people, join(folder, KEY_FILE));
    this.classrooms = new Classrooms(database);
    this.learners = new Learners(database, this.people);
    this.givenPacks = new GivenPacks(database);
    this.exams = new Exams(database);
    this.examAnswers = new ExamAnswers(database);
    this.assignments = new Assignments(database);
    this.answerTimes = new AnswerTimes(database);
    this.comments = new Comments(database);
    this.grades = new Grades(database);
    this.marks = new Marks(database);
    this.shelf = new Shelf(database);
  }

  static open(folder: string): ClassStore {
    const path = join(folder, DATABASE_FILE);
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    // Other users of this computer are not to read it.
    closeSync(openSync(path, 'a', 0o600));
    const database = new Database(path);
    try {
      return new ClassStore(database, folder);
    } catch (error) {
      database.close();
      throw error;
    }
  }

  recordsOf(personId: string): PersonRecords {
    return new PersonRecords(this.database, this.changes, personId);
  }
}
