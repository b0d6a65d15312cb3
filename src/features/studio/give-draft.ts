import { provingText } from './words/proof.ts';
import { PACK_YAML } from '../../packs/editing/draft-files.ts';
import { versionOf } from './model/new-pack.ts';
import { attempt } from '../../platform/ui/dialog.ts';
import { showGiveOut } from './give-out.ts';
import { t } from '../../platform/ui/settings.ts';
import { chooseFrom } from './choose-from.ts';
import type { Draft } from './draft.ts';
import { Field } from '../../steps/kit/forms/field.ts';

export function giveDraft(draft: Draft): void {
  const give = (version: number): Promise<void> =>
    attempt(() => {
      if (version !== versionOf(draft.files)) new Field(draft, PACK_YAML, ['version']).set(version);
      showGiveOut(draft.files);
      return Promise.resolve(draft.noteGivenOut());
    });
  const version = versionOf(draft.files);
  if (!draft.needsNewVersion) return void give(version);
  chooseFrom(t(provingText.changedSince), [
    {
      name: t(provingText.raise, { version: version + 1 }),
      help: t(provingText.raiseHelp),
      act: () => give(version + 1),
    },
    { name: t(provingText.keep, { version }), help: t(provingText.keepHelp), act: () => give(version) },
  ]);
}
