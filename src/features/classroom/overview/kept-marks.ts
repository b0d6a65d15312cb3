import type { Scale } from '../../../packs/points.ts';
import { refusal } from '../../../platform/i18n/user-error.ts';
import { recallPersonal, rememberPersonal } from '../../../platform/storage/people.ts';
import type { MarkChange, TeacherMarks } from '../api/grades.ts';
import { markRefusalText } from '../grades/words/refusals.ts';

const NAME = { marks: 'class-marks', scale: 'class-scale' };
const VERSION = 1;

/** By `<pack> <learner>`. */
export type KeptMarks = Readonly<Record<string, TeacherMarks>>;

/** Read afresh each time, since another tab may be marking too. */
export function keptMarks(): KeptMarks {
  try {
    const kept = JSON.parse(recallPersonal(NAME.marks) ?? '{}') as { version?: number; marks?: KeptMarks };
    return (kept.version === VERSION && kept.marks) || {};
  } catch {
    return {};
  }
}

function keep(name: string, text: string): void {
  if (!rememberPersonal(name, text)) throw refusal(markRefusalText.notKept);
}

function keepMarks(marks: KeptMarks): void {
  keep(NAME.marks, JSON.stringify({ version: VERSION, marks }));
}

export function keepMark(packId: string, { stepId, learners, points, comment }: MarkChange): void {
  const marks = { ...keptMarks() };
  for (const { id, version } of learners) {
    const others = { ...marks[`${packId} ${id}`] };
    delete others[stepId];
    const isEmpty = points === undefined && comment === undefined;
    marks[`${packId} ${id}`] = isEmpty ? others : { ...others, [stepId]: { points, comment, version } };
  }
  keepMarks(marks);
}

export function hasMarks(): boolean {
  return Object.values(keptMarks()).some((marks) => Object.keys(marks).length > 0);
}

/** Gives the function that brings them back. */
export function forgetMarks(): () => void {
  const marks = keptMarks();
  const hadAny = hasMarks();
  rememberPersonal(NAME.marks, undefined);
  return () => void (hadAny && keepMarks({ ...marks, ...keptMarks() }));
}

export function keptScale(): Scale {
  const scale = Number(recallPersonal(NAME.scale));
  return scale === 20 || scale === 100 ? scale : 10;
}

export function keepScale(scale: Scale): void {
  keep(NAME.scale, String(scale));
}
