import { html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { toast } from '../../../platform/ui/ap-toasts.ts';
import { showDialog } from '../../../platform/ui/dialog.ts';
import { ApElement } from '../../../platform/ui/element.ts';
import { icon } from '../../../platform/ui/parts.ts';
import { t } from '../../../platform/ui/settings.ts';
import { watch } from '../../../platform/ui/signal.ts';
import './ap-sync-details.ts';
import type { ClassroomLink } from './classroom-link.ts';
import { areNotesInView, showWork } from './comment-news.ts';
import { describeStatus, refusalSummary } from './describe-status.ts';
import { statusText } from './words/learner.ts';

/** In the header: where the work is. It speaks up once for a refusal, and for a conflict. */
@customElement('ap-sync-status')
export class ApSyncStatus extends ApElement {
  @property({ attribute: false }) link!: ClassroomLink;
  private toldRefusal?: string;
  private readonly toldConflicts = new Set<string>();

  constructor() {
    super();
    watch(this, () => this.link.sync);
  }

  override render(): unknown {
    const { shape, label, details } = describeStatus(this.link);
    return html`<button
      type="button"
      class="button quiet sync-status ${this.link.sync.status.state}"
      aria-haspopup="dialog"
      aria-label="${t(statusText.title)} ${label}"
      title=${details}
      @click=${this.showDetails}
    >
      ${icon(shape)}<span>${label}</span>
    </button>`;
  }

  protected override updated(): void {
    const { link } = this;
    const { status, conflicts } = link.sync;
    if (status.state === 'saved') this.toldRefusal = undefined;
    if (status.state === 'refused' && status.code !== this.toldRefusal) {
      this.toldRefusal = status.code;
      toast(refusalSummary(status), { label: t(statusText.why), act: () => this.showDetails() });
    }
    const workId = conflicts.find((id) => !this.toldConflicts.has(id));
    for (const id of conflicts) this.toldConflicts.add(id);
    if (workId && !areNotesInView(workId)) toast(t(statusText.conflict), showWork(link, workId));
  }

  private showDetails(): void {
    showDialog(
      t(statusText.title),
      () => html`<ap-sync-details class="stack" .link=${this.link}></ap-sync-details>`,
    );
  }
}
