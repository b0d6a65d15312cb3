import { html } from 'lit';
import { decodePackLink } from '../../packs/pack-file.ts';
import { coverOf, type Pack, type PackFiles } from '../../packs/pack.ts';
import { Autosave } from '../../platform/storage/autosave.ts';
import { IMPORTED_PACK_PREFIX } from '../../platform/storage/work.ts';
import { showDialog } from '../../platform/ui/dialog.ts';
import { button, notice } from '../../platform/ui/parts.ts';
import { go } from '../../platform/ui/address.ts';
import { t } from '../../platform/ui/settings.ts';
import { storeReady } from '../../platform/ui/stored.ts';
import { findPack, loadPackFiles, local, packLibrary, importedPackField } from './pack-library.ts';
import type { Page } from '../../platform/ui/page.ts';
import { packImportText } from './words/pack-import.ts';
import { readPackOrRefuse } from '../../steps/read-pack.ts';
import { contentOf } from '../../platform/storage/content-field.ts';
import { packPicture } from '../../workbench/stage/pack-picture.ts';

async function keep(pack: Pack, files: PackFiles): Promise<void> {
  const store = await storeReady;
  const id = IMPORTED_PACK_PREFIX + pack.id;
  const autosave = await Autosave.open(store, id, { name: pack.id, content: { source: '' } });
  autosave.change(contentOf(importedPackField.write({ cover: coverOf(pack), files })));
  await autosave.close();
  await store.restore(id);
  await packLibrary.refresh();
}

const sameFiles = (a: PackFiles, b: PackFiles): boolean =>
  Object.keys(a).length === Object.keys(b).length &&
  Object.entries(a).every(([path, text]) => b[path] === text);

/** What is offered, what it would replace, and the buttons to decide. Gives nothing when it is here already. */
async function offerOf(files: PackFiles): Promise<{ id: string; view?: () => unknown }> {
  const pack = readPackOrRefuse(files);
  const { id } = pack;
  const present = (await findPack(id))?.cover;
  if (present && sameFiles(files, await loadPackFiles(id).catch(() => ({})))) return { id };
  const open = (): void => {
    document.querySelector('dialog')?.close();
    go('pack', id);
  };
  const view = (): unknown =>
    html`<div class="stack pack-offer">
      <div class="row">
        ${packPicture(pack)}
        <div class="grow">
          <h2>${local(pack.title)}</h2>
          <p>${local(pack.description)}</p>
          <p class="muted">${t(packImportText.stepCount, { count: pack.steps.length })}</p>
        </div>
      </div>
      ${present && notice('warning', t(packImportText.alreadyHere, { title: local(present.title), before: present.version, after: pack.version }))}
      <div class="row">
        ${button(t(present ? packImportText.replace : packImportText.add), () => keep(pack, files).then(open), { look: 'primary' })}
        ${present && button(t(packImportText.keep), open)}
      </div>
    </div>`;
  return { id, view };
}

export async function offerPack(files: PackFiles): Promise<void> {
  const { id, view } = await offerOf(files);
  if (view) showDialog(t(packImportText.addTitle), view);
  else go('pack', id);
}

/** The page of a pack's link. Nothing is stored until the reader agrees. */
export async function openPackLink(data: string): Promise<Page> {
  const { id, view } = await offerOf(decodePackLink(data));
  if (!view) location.replace(`#/pack/${id}`);
  return {
    render: () =>
      html`<div class="page">
        <h1>${t(packImportText.addTitle)}</h1>
        ${view?.()}
      </div>`,
  };
}
