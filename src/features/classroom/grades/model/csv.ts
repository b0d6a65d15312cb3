import { writeCsv } from '../../../../platform/files/csv.ts';
import type { Locale } from '../../../../platform/i18n/locale.ts';
import type { Gradebook, GradeRow, GradeTable } from '../../api/grades.ts';
import { plainTitle } from '../../marking/describe.ts';
import { columnText } from '../../words/overview.ts';
import { gradeText } from '../words/grades.ts';
import { gradingText } from '../words/teacher.ts';
import { writeNumber } from './marks.ts';
import { labelOf } from './step-label.ts';
import { learnerAverage, isWaiting } from './table.ts';

function outOf(name: string, most: number, locale: Locale): string {
  return `${name} (/${writeNumber(most, locale)})`;
}

function notesOn(row: GradeRow, locale: Locale): string {
  return [
    !row.hasWork && gradeText.noWork,
    isWaiting(row) && gradeText.waiting,
    row.cells.some(({ isLate }) => isLate) && gradeText.late,
    row.cells.some(({ hasLateWork }) => hasLateWork) && gradeText.lateWork,
  ]
    .flatMap((note) => (note ? note[locale] : []))
    .join(', ');
}

/** What is not known is blank, since a zero would count in an average. */
export function gradeTableCsv({ scale, worth, steps, rows }: GradeTable, locale: Locale): string {
  const head = [
    columnText.learner[locale],
    outOf(gradeText.grade[locale], scale, locale),
    outOf(gradeText.points[locale], worth, locale),
    ...steps.map((step, index) =>
      outOf(`${labelOf(step, index)}. ${plainTitle(locale, step.title)}`, step.worth, locale),
    ),
    columnText.notes[locale],
    gradeText.comment[locale],
  ];
  const lineOf = (row: GradeRow): (string | number)[] => [
    row.name,
    row.grade ?? '',
    row.points ?? '',
    ...row.cells.map(({ points }) => (row.hasWork ? (points ?? '') : '')),
    notesOn(row, locale),
    [
      row.comment ?? [],
      ...row.cells.map(({ mark }, at) =>
        mark?.comment ? `(${labelOf(steps[at] ?? {}, at)}) ${mark.comment}` : [],
      ),
    ]
      .flat()
      .join('\n'),
  ];
  return writeCsv([head, ...rows.map(lineOf)], locale);
}

export function gradebookCsv({ scale, learners, columns }: Gradebook, locale: Locale): string {
  const names = [
    ...columns.map(({ title, isOngoing }) =>
      isOngoing ? `${title} · ${gradingText.ongoing[locale]}` : title,
    ),
    gradeText.average[locale],
  ];
  const lines = learners.map(({ id, name }) => {
    const grades = columns.map(({ results }) => results[id]?.grade);
    return [name, ...[...grades, learnerAverage(columns, id)].map((grade) => grade ?? '')];
  });
  return writeCsv(
    [[columnText.learner[locale], ...names.map((name) => outOf(name, scale, locale))], ...lines],
    locale,
  );
}
