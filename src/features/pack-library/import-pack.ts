import { html, nothing } from 'lit';
import { decodePackLink } from '../../packs/pack-file.ts';
import { coverOf } from '../../packs/cover.ts';
import type { Pack, PackCover, PackFiles } from '../../packs/pack.ts';
import { chooseCopies, packChecksum } from '../../packs/pack-versions.ts';
import { Autosave } from '../../platform/storage/autosave.ts';
import { IMPORTED_PACK_PREFIX } from '../../platform/storage/work.ts';
import { showDialog } from '../../platform/ui/dialog.ts';
import { button, notice } from '../../platform/ui/parts.ts';
import { go } from '../../platform/ui/address.ts';
import { t } from '../../platform/ui/settings.ts';
import { storeReady } from '../../platform/ui/stored.ts';
import { findPack, local, packLibrary, importedPackField } from './pack-library.ts';
import type { Page } from '../../platform/ui/page.ts';
import { packImportText } from './words/pack-import.ts';
import { packListText } from './words/packs.ts';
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

/** How the offered version stands to the one that is here. */
function comparison({ version }: Pack, present: PackCover): unknown {
  const values = { title: local(present.title), before: present.version, after: version };
  if (version > present.version) return notice('info', t(packImportText.newer, values));
  return notice(
    'warning',
    t(version < present.version ? packImportText.older : packImportText.sameVersion, values),
  );
}

function choices(
  pack: Pack,
  present: PackCover | undefined,
  take: () => unknown,
  leave: () => void,
): unknown {
  if (!present) return button(t(packImportText.add), take, { look: 'primary' });
  if (pack.version >= present.version)
    return [
      button(t(packImportText.replace), take, { look: 'primary' }),
      button(t(packImportText.keep), leave),
    ];
  // An import cannot take the place of a higher version that the site itself offers.
  const copy = { cover: coverOf(pack) };
  const wouldBeUsed = chooseCopies([packLibrary.offered, [copy]]).includes(copy);
  return [
    button(t(packImportText.keep), leave, { look: 'primary' }),
    wouldBeUsed ? button(t(packImportText.goBack, { version: pack.version }), take) : nothing,
  ];
}

/** What is offered, what it would replace, and the buttons to decide. Gives nothing when it is here already. */
async function offerOf(files: PackFiles): Promise<{ id: string; view?: () => unknown }> {
  const pack = readPackOrRefuse(files);
  const { id } = pack;
  const entry = await findPack(id);
  if (entry?.checksum === packChecksum(files)) return { id };
  const present = entry?.cover;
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
          <p class="muted">
            ${t(packImportText.stepCount, { count: pack.steps.length })} ·
            ${t(packListText.version, { version: pack.version })}
          </p>
        </div>
      </div>
      ${present && comparison(pack, present)}
      <div class="row">${choices(pack, present, () => keep(pack, files).then(open), open)}</div>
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
