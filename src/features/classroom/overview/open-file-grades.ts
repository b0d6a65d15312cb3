import { html } from 'lit';
import { href } from '../../../platform/ui/address.ts';
import { buildPage, type Page } from '../../../platform/ui/page.ts';
import { locale, t } from '../../../platform/ui/settings.ts';
import type { GradeSource } from '../grades/grade-source.ts';
import type { Graded } from '../grades/model/graded.ts';
import { gradeSheets } from '../grades/model/sheet.ts';
import { stepAnswers } from '../grades/model/step-answers.ts';
import { gradeTable } from '../grades/model/table.ts';
import { openGrades } from '../grades/open-grades.ts';
import { gradingText } from '../grades/words/teacher.ts';
import type { ClassMarking } from '../marking/class-marking.ts';
import { gradedFiles } from '../marking/graded-files.ts';
import { overviewText } from '../words/overview.ts';
import { keepMark, keepScale, keptMarks, keptScale } from './kept-marks.ts';

function fileSource(marking: ClassMarking): GradeSource {
  const { pack } = marking;
  const graded = async (): Promise<Graded> => {
    const files = await gradedFiles(pack, marking.rows, locale.value);
    const marks = keptMarks();
    return { ...files, scale: keptScale(), marksOf: (id) => marks[`${pack.id} ${id}`] ?? {} };
  };
  return {
    address: (...place) => href('class', 'grades', ...place.map(String)),
    back: { address: href('class'), label: () => t(overviewText.back) },
    frame: () => html`<h1 class="for-readers">${t(gradingText.grades)}</h1>`,
    table: async () => gradeTable(await graded()),
    answers: async (stepNumber) => stepAnswers(await graded(), stepNumber, locale.value),
    sheets: async () => gradeSheets(await graded()),
    setMark: (change) => Promise.resolve().then(() => keepMark(pack.id, change)),
    setScale: (scale) => Promise.resolve().then(() => keepScale(scale)),
  };
}

export function openFileGrades(marking: ClassMarking, place: readonly (string | undefined)[]): Promise<Page> {
  return buildPage((own) => openGrades(own, fileSource(marking), place));
}
