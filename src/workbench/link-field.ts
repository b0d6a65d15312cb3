import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { Copy } from 'lucide';
import { workbenchText } from './words/workbench.ts';
import { copyField } from '../platform/ui/files.ts';
import { button } from '../platform/ui/parts.ts';
import { t } from '../platform/ui/settings.ts';

/** A link in a field, with a button that copies it and says so until the link changes. */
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
    ${keyed(link, html`<p class="muted small" role="status"></p>`)}
  </div>`;
}
