import type { Locale } from '../../../platform/i18n/locale.ts';
import type { PackFiles } from '../../../packs/pack.ts';
import { fileText, PACK_YAML, withFile } from '../../../packs/editing/draft-files.ts';
import { stepIdsOf, textPath } from '../../../packs/editing/step-files.ts';
import { languagesOf } from '../../../packs/editing/texts.ts';
import { withField } from '../../../packs/editing/yaml-edit.ts';

export function addLanguage(files: PackFiles, language: Locale): PackFiles {
  const languages = [...new Set([...languagesOf(files), language])];
  return stepIdsOf(files)
    .map((id) => textPath(id, language))
    .reduce(
      (all, path) => withFile(all, path, fileText(all, path) ?? ''),
      withField(files, PACK_YAML, ['languages'], languages),
    );
}

/** What is written in that language stays, in case it comes back. */
export function removeLanguage(files: PackFiles, language: Locale): PackFiles {
  const languages = languagesOf(files).filter((each) => each !== language);
  return languages.length > 0 ? withField(files, PACK_YAML, ['languages'], languages) : files;
}
