import { html } from 'lit';
import { UserRound } from 'lucide';
import {
  addPerson,
  currentPerson,
  rememberLearnerName,
  renamePerson,
} from '../../../platform/storage/people.ts';
import { openStore, type Store } from '../../../platform/storage/store.ts';
import { summariseWork } from '../../../platform/storage/work-summary.ts';
import type { WorkFile } from '../../../platform/transfer/work-file.ts';
import { attempt, showDialog } from '../../../platform/ui/dialog.ts';
import { button } from '../../../platform/ui/parts.ts';
import { t } from '../../../platform/ui/settings.ts';
import { peopleChanges, switchTo } from '../../../platform/ui/visit.ts';
import { fileOwnerText } from '../words/file-owner.ts';
import { goesBy, isOwnFile, ownerOfFile } from './file-owner.ts';
import { importAndReport } from './import-dialog.ts';

/** Adds a file to the work here when it is the same person's, and otherwise asks first. */
export async function openWorkFile(store: Store, file: WorkFile): Promise<void> {
  const hasWork = (await summariseWork(store)) !== undefined;
  // A page that stores nothing has no room for a second person, and no stored work to spoil.
  if (store.failure || isOwnFile(file.learnerName, hasWork)) return addHere(store, file);
  const name = file.learnerName || t(fileOwnerText.unnamed);
  const here = currentPerson().name;
  showDialog(t(fileOwnerText.title), (close) => {
    const choose = (act: () => Promise<void>) => (): Promise<void> => {
      close();
      return attempt(act);
    };
    return html`<p>
        <b>${file.learnerName ? t(fileOwnerText.fileOf, { name }) : t(fileOwnerText.noName)}</b>
        ${here ? t(fileOwnerText.hereIs, { name: here }) : t(fileOwnerText.hereIsWork)}
      </p>
      ${button(
        t(fileOwnerText.openAs, { name }),
        choose(() => openAsOwner(file, name)),
        { icon: UserRound, look: 'primary large' },
      )}
      <p class="muted small">${t(fileOwnerText.keptApart)}</p>
      ${button(
        t(fileOwnerText.addHere),
        choose(() => addHere(store, file)),
      )}
      <p class="muted small">${t(fileOwnerText.mixes)}</p>`;
  });
}

function addHere(store: Store, file: WorkFile): Promise<void> {
  if (!currentPerson().name && file.learnerName) rememberLearnerName(file.learnerName);
  peopleChanges.value++;
  const { id, members } = currentPerson();
  const openApart = (): Promise<void> =>
    attempt(() => {
      // The name goes with the file, and what is here is left to whoever wrote it.
      renamePerson(id, '');
      return openAsOwner(file, file.learnerName);
    });
  const isNamesake =
    !members && !store.failure && file.learnerName && goesBy(currentPerson(), file.learnerName);
  return importAndReport(store, file, isNamesake ? { openApart } : {});
}

/** The report comes before the switch, since it may ask which of two texts to keep. */
async function openAsOwner(file: WorkFile, name: string): Promise<void> {
  const owner = ownerOfFile(file.learnerName) ?? addPerson(name);
  peopleChanges.value++;
  const store = await openStore(owner.id);
  const goOn = async (): Promise<void> => {
    await store.close();
    if (!store.failure) await switchTo(owner, []);
  };
  await importAndReport(store, file, { onClose: () => void attempt(goOn) });
}
