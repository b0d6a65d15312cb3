import { html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { CloudCheck, CloudUpload, X } from 'lucide';
import { attempt } from '../../../platform/ui/dialog.ts';
import { ApElement } from '../../../platform/ui/element.ts';
import { button, icon, iconButton, notice } from '../../../platform/ui/parts.ts';
import { t } from '../../../platform/ui/settings.ts';
import { watch } from '../../../platform/ui/signal.ts';
import { Stored } from '../../../platform/ui/stored.ts';
import { appText } from '../../../platform/ui/words/app.ts';
import type { SyncStatus } from '../sync/status.ts';
import { draftSync } from './draft-sync.ts';
import { bringDraft, declineDraft, findEarlierDrafts, type EarlierDraft } from './earlier-drafts.ts';
import { keptDraftsText } from './words/drafts.ts';

function statusView(status: SyncStatus): unknown {
  if (status.state === 'refused') {
    const names = status.names ? ` (${status.names.join(', ')})` : '';
    return notice('error', t(keptDraftsText.refused, { reason: status.phrase }) + names);
  }
  if (status.state === 'waiting') return notice('warning', t(keptDraftsText.waiting));
  return html`<p class="muted small">
    ${icon(status.state === 'saved' ? CloudCheck : CloudUpload)} ${t(keptDraftsText[status.state])}
  </p>`;
}

/** Says where a teacher's drafts are, and offers to bring along those from before they signed in. */
@customElement('ap-kept-drafts')
export class ApKeptDrafts extends ApElement {
  @state() private earlier: readonly EarlierDraft[] = [];
  private readonly works = new Stored(this, (store) => store.listWorks());

  constructor() {
    super();
    watch(this, () => draftSync);
    watch(this, () => draftSync.value);
  }

  protected override firstUpdated(): void {
    void attempt(async () => {
      this.earlier = await findEarlierDrafts();
    });
  }

  override render(): unknown {
    const sync = draftSync.value;
    if (!sync) return nothing;
    const works = this.works.value ?? [];
    const conflicts = works.filter(({ id }) => sync.conflicts.includes(id));
    const earlier = this.earlier.filter(
      ({ work }) => sync.hasArrived && !works.some(({ id }) => id === work.id),
    );
    return html`${statusView(sync.status)}
    ${conflicts.map((work) => notice('warning', html`<div class="row"><span class="grow">${t(keptDraftsText.conflict, { name: work.name })}</span>${iconButton(X, t(appText.close), () => sync.dismissConflict(work.id))}</div>`))}
    ${
      earlier.length > 0
        ? notice(
            'info',
            html`<div class="stack">
              <p>${t(keptDraftsText.found)}</p>
              ${earlier.map((draft) => this.renderEarlier(draft))}
            </div>`,
          )
        : nothing
    }`;
  }

  private renderEarlier(draft: EarlierDraft): unknown {
    const settle = (act: (draft: EarlierDraft) => unknown) => (): void => {
      act(draft);
      this.earlier = this.earlier.filter((other) => other !== draft);
    };
    return html`<div class="row section-head" role="group" aria-label=${draft.work.name}>
      <b>${draft.work.name}</b
      >${button(t(keptDraftsText.bring), settle(bringDraft))}${button(t(keptDraftsText.notMine), settle(declineDraft), { look: 'quiet' })}
    </div>`;
  }
}
