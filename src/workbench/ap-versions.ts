import { html } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { History } from 'lucide';
import { versionReasonText, workbenchText } from './words/workbench.ts';
import type { Content, Version } from '../platform/storage/work.ts';
import { toast } from '../platform/ui/ap-toasts.ts';
import { showDialog } from '../platform/ui/dialog.ts';
import { ApElement } from '../platform/ui/element.ts';
import { button, emptyState, loading } from '../platform/ui/parts.ts';
import { formatMoment } from '../platform/ui/time.ts';
import { t } from '../platform/ui/settings.ts';
import { Stored } from '../platform/ui/stored.ts';
import type { WorkSession } from './work-session.ts';

const LONGEST_PREVIEW = 50_000;

function textsIn(value: unknown): string[] {
  if (typeof value === 'object' && value !== null) return Object.values(value).flatMap(textsIn);
  return typeof value === 'string' && value ? [value] : [];
}

/** Work without a program is shown by the texts in it, one a line. */
function previewOf({ source, design, answer }: Content): string {
  return source || textsIn([design, answer]).join('\n');
}

export function showVersions(session: WorkSession): void {
  showDialog(
    t(workbenchText.versions),
    (close) => html`<ap-versions .session=${session} @done=${close}></ap-versions>`,
    'wide',
  );
}

@customElement('ap-versions')
export class ApVersions extends ApElement {
  @property({ attribute: false }) session!: WorkSession;
  @state() private chosenId?: string;
  private readonly versions = new Stored(
    this,
    (store) => store.listVersions(this.session.autosave.id),
    () => this.session.autosave.store,
  );

  override render(): unknown {
    const versions = this.versions.value;
    if (!versions) return loading();
    const chosen = versions.find(({ id }) => id === this.chosenId) ?? versions[0];
    if (!chosen) return emptyState(History, t(workbenchText.noVersions));
    return html`<div class="version-browser">
      <ul class="plain-list">
        ${versions.map(
          (version) =>
            html`<li>
              <button
                type="button"
                class="button quiet"
                aria-pressed=${version === chosen}
                @click=${() => {
                  this.chosenId = version.id;
                }}
              >
                <span>${t(versionReasonText[version.reason])}</span
                ><span class="small">${formatMoment(version.at)}</span>
              </button>
            </li>`,
        )}
      </ul>
      <pre tabindex="0">${previewOf(chosen.content).slice(0, LONGEST_PREVIEW)}</pre>
      <div class="row">
        <p class="grow muted small">${t(workbenchText.restoreKeeps)}</p>
        ${button(t(workbenchText.restore), () => this.restore(chosen), { look: 'primary' })}
      </div>
    </div>`;
  }

  private async restore({ content }: Version): Promise<void> {
    this.dispatchEvent(new Event('done'));
    await this.session.replace(content, 'restore');
    toast(t(workbenchText.restored));
  }
}
