import { phrase } from '../platform/i18n/message.ts';
import { FORMAT_WITH_CHAPTERS } from './limits.ts';
import type { PackFields } from './schema.ts';
import { chapterFaultText } from './words/chapters.ts';
import { packText } from './words/packs.ts';
import type { YamlFile } from './yaml-file.ts';

export function checkChapterRules({ format, steps, chapters }: PackFields, file: YamlFile): void {
  if (chapters && format < FORMAT_WITH_CHAPTERS)
    file.report(['chapters'], phrase(packText.fieldNeedsFormat, { format: FORMAT_WITH_CHAPTERS }));
  for (const [index, { id, from }] of (chapters ?? []).entries()) {
    const earlier = chapters?.slice(0, index) ?? [];
    if (earlier.some((other) => other.id === id))
      file.report(['chapters', index, 'id'], phrase(chapterFaultText.idTwice, { id }));
    if (!steps.includes(from))
      file.report(['chapters', index, 'from'], phrase(chapterFaultText.noSuchStep, { id: from }));
    else if (earlier.some((other) => other.from === from))
      file.report(['chapters', index, 'from'], phrase(chapterFaultText.sameStart));
  }
}
