import { html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { Download, KeyRound, RefreshCw } from 'lucide';
import { href } from '../../../platform/ui/address.ts';
import { attempt } from '../../../platform/ui/dialog.ts';
import { ApElement } from '../../../platform/ui/element.ts';
import { button, notice } from '../../../platform/ui/parts.ts';
import { t } from '../../../platform/ui/settings.ts';
import { watch } from '../../../platform/ui/signal.ts';
import { Stored } from '../../../platform/ui/stored.ts';
import { appText } from '../../../platform/ui/words/app.ts';
import { leaveText } from '../join/words/leave.ts';
import type { ClassroomLink } from './classroom-link.ts';
import { describeStatus } from './describe-status.ts';
import { statusText } from './words/learner.ts';

const LOOKS = { saved: 'success', sending: 'info', waiting: 'warning', refused: 'error' } as const;

/** Where the work is, and what the learner can do about it. */
@customElement('ap-sync-details')
export class ApSyncDetails extends ApElement {
  @property({ attribute: false }) link!: ClassroomLink;
  private readonly works = new Stored(this, (store) => store.listWorks());

  constructor() {
    super();
    watch(this, () => this.link.sync);
  }

  override render(): unknown {
    const { status, conflicts } = this.link.sync;
    const inConflict = this.works.value?.filter(({ id }) => conflicts.includes(id)) ?? [];
    return html`<div role="status">${notice(LOOKS[status.state], describeStatus(this.link).details)}</div>
      ${inConflict.map(({ id, name }) => notice('warning', html`<a href=${href(id)}>${name}</a>: ${t(statusText.conflictHere)}`))}
      ${status.state === 'waiting' || status.state === 'refused' ? this.renderActions() : nothing}`;
  }

  private renderActions(): unknown {
    const { sync } = this.link;
    const { status } = sync;
    const download = (): Promise<void> =>
      attempt(async () => (await import('../../programs/download-work.ts')).downloadWork());
    const signIn = (learnerId?: string): Promise<void> =>
      attempt(async () => (await import('../join/unlock-dialog.ts')).showSignInAgain(learnerId));
    return html`<div class="row">
      ${
        status.state === 'refused' && status.code === 'signed-out'
          ? button(t(leaveText.signInAgain), () => signIn(status.personId), {
              icon: KeyRound,
              look: 'primary',
            })
          : button(t(leaveText.retry), () => sync.settle(), { icon: RefreshCw })
      }
      ${sync.hasArrived ? button(t(appText.downloadWork), download, { icon: Download }) : nothing}
    </div>`;
  }
}
