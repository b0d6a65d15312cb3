import { html, nothing } from 'lit';
import { Download } from 'lucide';
import { packFileText } from '../../platform/files/words/pack-files.ts';
import { encodePackLink, PACK_FILE_EXTENSION, writePackFile } from '../../packs/pack-file.ts';
import type { PackFiles } from '../../packs/pack.ts';
import { readPackOrRefuse } from '../../packs/sound-pack.ts';
import { showDialog } from '../../platform/ui/dialog.ts';
import { download } from '../../platform/ui/files.ts';
import { button, notice } from '../../platform/ui/parts.ts';
import { qrCode } from '../../platform/ui/qr-code.ts';
import { fullAddress, isLocalAddress } from '../../platform/ui/address.ts';
import { t } from '../../platform/ui/settings.ts';
import { linkField } from '../../workbench/share-dialog.ts';

function linkView(files: PackFiles): unknown {
  const data = encodePackLink(files);
  if (!data) return html`<p class="muted">${t(packFileText.tooBigForLink)}</p>`;
  const link = fullAddress('add', data);
  return html`${isLocalAddress() ? notice('warning', t(packFileText.localLink)) : nothing}${linkField(link, { isMain: false })}
  ${qrCode(link, t(packFileText.qrCode)) ?? html`<p class="muted">${t(packFileText.tooBigForCode)}</p>`}`;
}

/** Throws a `UserError` for a pack that cannot be read. */
export function showGiveOut(files: PackFiles): void {
  const { id } = readPackOrRefuse(files);
  const save = (): void => download(id + PACK_FILE_EXTENSION, writePackFile(files));
  showDialog(
    t(packFileText.giveOut),
    () =>
      html`<h3>${t(packFileText.asFile)}</h3>
        <p>${t(packFileText.asFileHelp)}</p>
        ${button(t(packFileText.downloadFile), save, { icon: Download, look: 'primary' })}
        <h3>${t(packFileText.asLink)}</h3>
        ${linkView(files)}
        <h3>${t(packFileText.inClassroom)}</h3>
        <p>${t(packFileText.inClassroomHelp)}</p>
        <pre>aprinde serve --host 0.0.0.0 --packs DIR</pre>`,
  );
}
