/** Drafts as a class's page offers them. */
import { draftField, givenOutField, type GivenOut } from '../../packs/draft-field.ts';
import { packChecksum } from '../../packs/pack-versions.ts';
import type { PackFiles } from '../../packs/pack.ts';
import { refusal } from '../../platform/i18n/user-error.ts';
import type { Store } from '../../platform/storage/store.ts';
import { readPack } from '../../steps/read-pack.ts';
import { Draft, draftKey, isDraft, titleOf } from './draft.ts';
import { copiesGivenOut, packIdOf } from './give-draft.ts';
import { versionOf } from './model/new-pack.ts';
import { numberedToGive } from './model/versions.ts';
import { studioText } from './words/studio.ts';

export interface ListedDraft {
  readonly key: string;
  readonly packId: string;
  readonly title: string;
  readonly version: number;
  /** Since it was last given out. */
  readonly hasChanged: boolean;
}

/** Most recently changed first. */
export async function listDrafts(store: Store): Promise<ListedDraft[]> {
  return (await store.listWorks()).filter(isDraft).map((work) => {
    const files = draftField.read(work.content);
    return {
      key: draftKey(work),
      packId: packIdOf(files),
      title: titleOf(files),
      version: versionOf(files),
      hasChanged: givenOutField.read(work.content)?.checksum !== packChecksum(files),
    };
  });
}

export function isNewerThan({ version, hasChanged }: ListedDraft, heldVersion: number): boolean {
  return version > heldVersion || hasChanged;
}

async function openSound({ key, title }: ListedDraft): Promise<Draft> {
  const draft = await Draft.open(key);
  if (!draft) throw refusal(studioText.noSuchDraft);
  const reading = readPack(draft.files);
  if (!reading.pack)
    throw refusal(studioText.notReadyToGive, { title, problem: reading.issues[0]?.what ?? '' });
  return draft;
}

export async function filesOfListedDraft(listed: ListedDraft): Promise<PackFiles> {
  return (await openSound(listed)).files;
}

/** Numbers the draft above the version that its receivers hold. It counts as given out only once `give` has worked. */
export async function giveListedDraft(
  listed: ListedDraft,
  heldVersion: number | undefined,
  give: (files: PackFiles) => Promise<void>,
): Promise<void> {
  const draft = await openSound(listed);
  const written = draft.files;
  const held: GivenOut[] = heldVersion === undefined ? [] : [{ version: heldVersion, checksum: undefined }];
  const files = numberedToGive(
    written,
    held.concat(await copiesGivenOut(listed.packId), draft.givenOut ?? []),
  );
  await give(files);
  if (draft.files !== written) return;
  draft.amend(() => files);
  draft.noteGivenOut();
  draft.flush();
}
