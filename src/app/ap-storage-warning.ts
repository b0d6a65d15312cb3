import { html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { Download } from 'lucide';
import { appText } from '../platform/ui/words/app.ts';
import { storageText } from '../platform/storage/words/storage.ts';
import { attempt } from '../platform/ui/dialog.ts';
import { ApElement } from '../platform/ui/element.ts';
import { button, notice } from '../platform/ui/parts.ts';
import { t } from '../platform/ui/settings.ts';
import { Stored } from '../platform/ui/stored.ts';

const TROUBLE_TEXT = {
  unavailable: storageText.troubleUnavailable,
  full: storageText.troubleFull,
  failed: storageText.troubleFailed,
  outdated: storageText.troubleOutdated,
};

/** Stays for as long as work is not being saved. */
@customElement('ap-storage-warning')
export class ApStorageWarning extends ApElement {
  private readonly trouble = new Stored(this, (store) => store.trouble);

  override render(): unknown {
    const trouble = this.trouble.value;
    if (!trouble) return nothing;
    const save = (): Promise<void> =>
      attempt(async () => (await import('../features/programs/transfer.ts')).downloadAllWork());
    return html`<div role="alert">
      ${notice('warning', html`<div class="row"><span class="grow">${t(TROUBLE_TEXT[trouble])}</span>${button(t(appText.downloadWork), save, { icon: Download })}</div>`)}
    </div>`;
  }
}
