import { PACK_YAML } from '../../../packs/editing/draft-files.ts';
import { withFormat } from '../../../packs/editing/format.ts';
import { stepIdsOf } from '../../../packs/editing/step-files.ts';
import { textOfPhrase } from '../../../packs/editing/texts.ts';
import { readField, withField, withItem, withItemMoved } from '../../../packs/editing/yaml-edit.ts';
import { FORMAT_WITH_CHAPTERS } from '../../../packs/limits.ts';
import { NOTES_YAML } from '../../../packs/pack-versions.ts';
import type { PackFiles } from '../../../packs/pack.ts';
import { withoutTeacherNotes } from '../../../packs/teacher-notes/file.ts';
import { asFields, asList, asString } from '../../../packs/unknown-values.ts';
import { phrase } from '../../../platform/i18n/message.ts';
import { randomId } from '../../../platform/storage/work.ts';
import { chapterFormText } from '../words/chapters.ts';

const USUAL_MINUTES = 50;

export interface DraftChapter {
  readonly id: string;
  /** Its place in the list of chapters. */
  readonly index: number;
  /** The place of its first step, or -1. */
  readonly start: number;
}

export function draftChapters(files: PackFiles): DraftChapter[] {
  const steps = stepIdsOf(files);
  return asList(readField(files, PACK_YAML, ['chapters']))
    .map(asFields)
    .map(({ id, from }, index) => ({ id: asString(id), index, start: steps.indexOf(asString(from)) }));
}

function chapterAt(files: PackFiles, start: number): DraftChapter | undefined {
  return draftChapters(files).find((chapter) => chapter.start === start);
}

/** The list is kept in the order of the steps, so that a chapter has one number everywhere. */
export function startChapterAt(files: PackFiles, index: number, stepId: string): PackFiles {
  const start = stepIdsOf(files).indexOf(stepId);
  const place = draftChapters(files).filter((other) => other.index !== index && other.start < start).length;
  const changed = withField(files, PACK_YAML, ['chapters', index, 'from'], stepId);
  return place === index ? changed : withItemMoved(changed, PACK_YAML, ['chapters'], index, place);
}

/** The steps at which no chapter starts. */
export function freeStarts(files: PackFiles): string[] {
  const taken = new Set(draftChapters(files).map(({ start }) => start));
  return stepIdsOf(files).filter((_, index) => !taken.has(index));
}

export function newChapterId(): string {
  return `chapter-${randomId().slice(0, 6)}`;
}

export function addChapter(files: PackFiles, id: string, stepId: string): PackFiles {
  const title = textOfPhrase(files, phrase(chapterFormText.firstTitle));
  const added = withItem(files, PACK_YAML, ['chapters'], { id, from: stepId, title, minutes: USUAL_MINUTES });
  return withFormat(startChapterAt(added, draftChapters(files).length, stepId), FORMAT_WITH_CHAPTERS);
}

/** Its steps stay, and its notes go with it. */
export function removeChapter(files: PackFiles, { id, index }: DraftChapter): PackFiles {
  const rest =
    draftChapters(files).length > 1
      ? withItemMoved(files, PACK_YAML, ['chapters'], index)
      : withField(files, PACK_YAML, ['chapters'], undefined);
  const cleared = withField(rest, NOTES_YAML, [id], undefined);
  return JSON.stringify(readField(cleared, NOTES_YAML)) === '{}' ? withoutTeacherNotes(cleared) : cleared;
}

/** A chapter whose first step goes starts at its second. One with no other step goes too. */
export function withChaptersForRemoval(files: PackFiles, stepId: string): PackFiles {
  const steps = stepIdsOf(files);
  const start = steps.indexOf(stepId);
  const chapter = chapterAt(files, start);
  if (!chapter) return files;
  const next = chapterAt(files, start + 1) ? undefined : steps[start + 1];
  return next === undefined ? removeChapter(files, chapter) : startChapterAt(files, chapter.index, next);
}

/** Chapters keep their places while a step moves through them. */
export function withChaptersForMove(files: PackFiles, from: number, to: number): PackFiles {
  const moved = stepIdsOf(withItemMoved(files, PACK_YAML, ['steps'], from, to));
  return draftChapters(files)
    .filter(({ start }) => start >= 0)
    .reduce(
      (all, { index, start }) => withField(all, PACK_YAML, ['chapters', index, 'from'], moved[start]),
      files,
    );
}
