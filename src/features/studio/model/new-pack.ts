import type { Locale } from '../../../platform/i18n/locale.ts';
import { say, phrase } from '../../../platform/i18n/message.ts';
import { starterText } from '../words/starters.ts';
import { FIRST_PACK_FORMAT } from '../../../packs/limits.ts';
import type { PackFiles } from '../../../packs/pack.ts';
import { randomId } from '../../../platform/storage/work.ts';
import { PACK_YAML } from '../../../packs/editing/draft-files.ts';
import { asString } from '../../../packs/unknown-values.ts';
import { addStep, newStepId } from './steps.ts';
import { languagesOf, shownIn, textFor } from '../../../packs/editing/texts.ts';
import { readField, withField } from '../../../packs/editing/yaml-edit.ts';
import { STEP_KINDS } from '../../../steps/kinds.ts';

/** Two teachers' packs must not take each other's place in a learner's browser. */
function newPackId(stem: string): string {
  return `${stem.replace(/-[0-9a-f]{8}$/, '').slice(0, 50) || 'pack'}-${randomId().slice(0, 8)}`;
}

export function newPack(language: Locale): PackFiles {
  const title = starterText.packTitle[language];
  const fields = { format: FIRST_PACK_FORMAT, id: newPackId(''), version: 1, languages: [language], title };
  const files = withField({}, PACK_YAML, [], fields);
  return addStep(files, newStepId(files, STEP_KINDS[0].name), STEP_KINDS[0]);
}

export function withNewId(files: PackFiles): PackFiles {
  return withField(files, PACK_YAML, ['id'], newPackId(asString(readField(files, PACK_YAML, ['id']))));
}

export function copyOfPack(files: PackFiles): PackFiles {
  const field = (name: string): unknown => readField(files, PACK_YAML, [name]);
  const title = textFor(languagesOf(files), (language) =>
    say(language, phrase(starterText.copy, { title: shownIn(field('title'), language) })),
  );
  const changes = { version: 1, order: undefined, level: undefined, after: undefined, title };
  return Object.entries(changes).reduce(
    (copy, [name, value]) => withField(copy, PACK_YAML, [name], value),
    withNewId(files),
  );
}

export function versionOf(files: PackFiles): number {
  return Number(readField(files, PACK_YAML, ['version'])) || 1;
}
