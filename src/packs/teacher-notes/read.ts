import type { z as Zod } from 'zod';
import { phrase } from '../../platform/i18n/message.ts';
import { fileText, PACK_YAML } from '../editing/draft-files.ts';
import { readField } from '../editing/yaml-edit.ts';
import { FIELD_TYPES } from '../field-types.ts';
import { PACK_LIMITS } from '../limits.ts';
import { NOTES_YAML } from '../pack-versions.ts';
import type { PackFiles, PackIssue } from '../pack.ts';
import { asFields, asList } from '../unknown-values.ts';
import { chapterFaultText } from '../words/chapters.ts';
import { YamlFile } from '../yaml-file.ts';

const { z, words, text, count } = FIELD_TYPES;

const chapterNotes = z.strictObject({
  show: text.optional(),
  showMinutes: count(PACK_LIMITS.chapterMinutes).optional(),
  stumbles: text.optional(),
  quick: text.optional(),
  close: text.optional(),
  closeMinutes: count(PACK_LIMITS.chapterMinutes).optional(),
});
const allNotes = z.record(words, chapterNotes);

export type ChapterNotes = Zod.output<typeof chapterNotes>;

export interface NotesReading {
  /** By the id of their chapter. */
  readonly notes: ReadonlyMap<string, ChapterNotes>;
  readonly issues: readonly PackIssue[];
}

/** They are no part of a `Pack`, so that nothing made from one can carry them to a learner. */
export function readTeacherNotes(files: PackFiles): NotesReading {
  const issues: PackIssue[] = [];
  const file = new YamlFile(NOTES_YAML, fileText(files, NOTES_YAML) ?? '', issues);
  return { notes: new Map(Object.entries(file.read(allNotes) ?? {})), issues };
}

/** For proving. A pack with such a fault still opens for learners. */
export function noteFaults(files: PackFiles): PackIssue[] {
  const { notes, issues: unread } = readTeacherNotes(files);
  const issues = [...unread];
  const file = new YamlFile(NOTES_YAML, fileText(files, NOTES_YAML) ?? '', issues);
  const chapters = asList(readField(files, PACK_YAML, ['chapters'])).map(asFields);
  for (const [id, { showMinutes = 0, closeMinutes = 0 }] of notes) {
    const chapter = chapters.find((each) => String(each.id) === id);
    const minutes = Number(chapter?.minutes);
    if (!chapter) file.report([id], phrase(chapterFaultText.noSuchChapter, { id }));
    else if (showMinutes + closeMinutes >= minutes)
      file.report([id], phrase(chapterFaultText.noTimeLeft, { minutes }));
  }
  return issues;
}
