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
import { interruption } from '../platform/ui/visit.ts';

const FAILURE_TEXT = {
  unavailable: storageText.unavailable,
  full: storageText.full,
  failed: storageText.failed,
  outdated: storageText.outdated,
};

/** Stays for as long as work is not being saved. */
@customElement('ap-storage-warning')
export class ApStorageWarning extends ApElement {
  private readonly failure = new Stored(this, (store) => store.failure);

  override render(): unknown {
    const failure = this.failure.value;
    if (!failure || interruption.value) return nothing;
    const save = (): Promise<void> =>
      attempt(async () => (await import('../features/programs/transfer.ts')).downloadAllWork());
    return html`<div role="alert">
      ${notice('warning', html`<div class="row"><span class="grow">${t(FAILURE_TEXT[failure])}</span>${button(t(appText.downloadWork), save, { icon: Download })}</div>`)}
    </div>`;
  }
}
