import type { Locale } from '../../platform/i18n/locale.ts';
import type { Message } from '../../platform/i18n/message.ts';
import { fillTemplate, PLACEHOLDER } from '../../platform/i18n/template.ts';
import type { Source } from '../../language/source.ts';
import { messageOf, type PackFiles } from '../pack.ts';
import { readMap } from '../../maps/grid.ts';
import { withPlainSpaces } from '../../platform/files/text-file.ts';
import { fileText, PACK_YAML } from './draft-files.ts';
import { asFields, asRows, asStrings } from '../unknown-values.ts';
import type { StepFiles } from './step-files.ts';
import { shownIn } from './texts.ts';
import { readField } from './yaml-edit.ts';
import { mapIn } from './map-file.ts';

/** One of a step's programs as a learner would get it. It needs no more of the draft to be sound than that. */
export function draftSource(files: PackFiles, step: StepFiles, path: string, language: Locale): Source {
  const words = {
    ...asFields(readField(files, PACK_YAML, ['words'])),
    ...asFields(readField(files, step.yaml, ['words'])),
  };
  const textOf = (file: string): string => {
    const text = withPlainSpaces(fileText(files, file) ?? '');
    const messages = Array.from(text.matchAll(PLACEHOLDER), ([field, name = '']): [string, Message] => [
      name,
      messageOf(Object.hasOwn(words, name) ? shownIn(words[name], language) : field),
    ]);
    return fillTemplate(text, Object.fromEntries(messages), language);
  };
  const support = asStrings(readField(files, step.yaml, ['support']));
  return {
    text: textOf(step.program ?? path),
    map: step.program ? mapIn(files, path) : readMap(asRows(readField(files, step.yaml, ['map']))),
    language: step.language,
    support: support.map((file) => ({ name: file.slice(file.lastIndexOf('/') + 1), text: textOf(file) })),
  };
}
