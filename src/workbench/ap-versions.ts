import { html } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { History } from 'lucide';
import { versionReasonText, workbenchText } from './words/workbench.ts';
import type { Message } from '../platform/i18n/message.ts';
import type { Autosave } from '../platform/storage/autosave.ts';
import { startVersionId, type Content, type Version, type VersionReason } from '../platform/storage/work.ts';
import { showDialog } from '../platform/ui/dialog.ts';
import { ApElement } from '../platform/ui/element.ts';
import { button, emptyState, loading } from '../platform/ui/parts.ts';
import { formatMoment } from '../platform/ui/time.ts';
import { t } from '../platform/ui/settings.ts';
import { Stored } from '../platform/ui/stored.ts';
import { previewPiecesOf } from './content-preview.ts';
import { ledPicture } from './stage/led-picture.ts';
import { playerText } from './stage/words/player.ts';
import './versions.css';

/** An open work whose versions can be looked at. */
export interface VersionedWork {
  readonly autosave: Autosave;
  /** Keeps the present content as a version. */
  restore(content: Content): Promise<void>;
}

/** How the versions of one kind of work are shown. */
export interface VersionsView {
  readonly reasons: Readonly<Record<VersionReason, Message>>;
  readonly none: Message;
  readonly help: Message;
  readonly preview: (content: Content) => unknown;
}

function picture(rows: readonly string[]): unknown {
  return ledPicture(rows, t(playerText.screen, { width: rows[0]?.length ?? 0, height: rows.length }));
}

const USUAL_VIEW: VersionsView = {
  reasons: versionReasonText,
  none: workbenchText.noVersions,
  help: workbenchText.restoreKeeps,
  preview: (content) =>
    previewPiecesOf(content).map((piece, index) =>
      typeof piece === 'string' ? `${index > 0 ? '\n' : ''}${piece}` : picture(piece),
    ),
};

export function showVersions(work: VersionedWork, view = USUAL_VIEW): void {
  showDialog(
    t(workbenchText.versions),
    (close) => html`<ap-versions .work=${work} .view=${view} @done=${close}></ap-versions>`,
    'wide',
  );
}

@customElement('ap-versions')
export class ApVersions extends ApElement {
  @property({ attribute: false }) work!: VersionedWork;
  @property({ attribute: false }) view!: VersionsView;
  @state() private chosenId?: string;
  private readonly versions = new Stored(
    this,
    (store) => store.listVersions(this.work.autosave.id),
    () => this.work.autosave.store,
  );

  override render(): unknown {
    const versions = this.versions.value;
    if (!versions) return loading();
    const chosen = versions.find(({ id }) => id === this.chosenId) ?? versions[0];
    if (!chosen) return emptyState(History, t(this.view.none));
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
                <span>${t(this.labelOf(version))}</span><span class="small">${formatMoment(version.at)}</span>
              </button>
            </li>`,
        )}
      </ul>
      <pre tabindex="0">${this.view.preview(chosen.content)}</pre>
      <div class="row">
        <p class="grow muted small">${t(this.view.help)}</p>
        ${button(t(workbenchText.restore), () => this.restore(chosen), { look: 'primary' })}
      </div>
    </div>`;
  }

  private labelOf({ id, workId, reason }: Version): Message {
    return id === startVersionId(workId) ? workbenchText.atStart : this.view.reasons[reason];
  }

  private restore({ content }: Version): Promise<void> {
    this.dispatchEvent(new Event('done'));
    return this.work.restore(content);
  }
}
