import { html, nothing } from 'lit';
import { Copy } from 'lucide';
import { workbenchText } from './words/workbench.ts';
import { isLocalAddress } from '../platform/ui/address.ts';
import { showDialog } from '../platform/ui/dialog.ts';
import { copyField } from '../platform/ui/files.ts';
import { button, notice } from '../platform/ui/parts.ts';
import { t } from '../platform/ui/settings.ts';

/** A link in a field, with a button that copies it and says so. */
export function linkField(link: string, { isMain = true } = {}): unknown {
  const copy = async ({ currentTarget }: MouseEvent): Promise<void> => {
    const box = (currentTarget as HTMLElement).closest('.stack') as HTMLElement;
    const copied = await copyField(box.querySelector('input') as HTMLInputElement);
    (box.querySelector('[role=status]') as HTMLElement).textContent = t(
      copied ? workbenchText.copied : workbenchText.copyByHand,
    );
  };
  return html`<div class="stack">
    <div class="row">
      <input
        class="field code grow"
        readonly
        aria-label=${t(workbenchText.link)}
        .value=${link}
        @focus=${(event: Event) => (event.target as HTMLInputElement).select()}
      />
      ${button(t(workbenchText.copy), copy, { icon: Copy, look: isMain ? 'primary' : undefined })}
    </div>
    <p class="muted small" role="status"></p>
  </div>`;
}

export function showShareLink(link: string, { isWhole = true } = {}): void {
  showDialog(
    t(workbenchText.share),
    () =>
      html`<p>${t(isWhole ? workbenchText.shareHelp : workbenchText.shareWithoutSupport)}</p>
        ${linkField(link)} ${isLocalAddress() ? notice('warning', t(workbenchText.localLink)) : nothing}`,
  );
}
