import { draftField, givenOutField, type GivenOut } from '../../packs/draft-field.ts';
import { PACK_YAML } from '../../packs/editing/draft-files.ts';
import { readField } from '../../packs/editing/yaml-edit.ts';
import type { PackFiles } from '../../packs/pack.ts';
import { attempt } from '../../platform/ui/dialog.ts';
import { storeReady } from '../../platform/ui/stored.ts';
import { findPack } from '../pack-library/pack-library.ts';
import { isDraft, type Draft } from './draft.ts';
import { showGiveOut } from './give-out.ts';
import { numberedToGive } from './model/versions.ts';

export const packIdOf = (files: PackFiles): string => String(readField(files, PACK_YAML, ['id']));

/** Another draft of the same pack, or an earlier state of this one, may have been given out too. */
export async function copiesGivenOut(packId: string): Promise<GivenOut[]> {
  const store = await storeReady;
  const works = [...(await store.listWorks()), ...(await store.listRemoved())];
  const drafts = works.filter((work) => isDraft(work) && packIdOf(draftField.read(work.content)) === packId);
  const earlier = await Promise.all(drafts.map(({ id }) => store.listVersions(id)));
  const stamps = [...drafts, ...earlier.flat()].flatMap(({ content }) => givenOutField.read(content) ?? []);
  const inUse = await findPack(packId);
  return inUse ? [...stamps, { version: inUse.cover.version, checksum: inUse.checksum }] : stamps;
}

/** `guessable` counts the steps that proving could guess. */
export function giveDraft(draft: Draft, guessable = 0): void {
  const { files: written } = draft;
  void attempt(async () => {
    const stored = await copiesGivenOut(packIdOf(written));
    // What was changed meanwhile has not been proved.
    if (draft.files !== written) return;
    const files = numberedToGive(written, stored.concat(draft.givenOut ?? []));
    showGiveOut(files, files !== written, guessable);
    draft.amend(() => files);
    draft.noteGivenOut();
  });
}
