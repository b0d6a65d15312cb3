import { html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { Hand, MessageSquareText } from 'lucide';
import { attempt } from '../../../platform/ui/dialog.ts';
import { toast } from '../../../platform/ui/ap-toasts.ts';
import { ApElement } from '../../../platform/ui/element.ts';
import { button, iconButton } from '../../../platform/ui/parts.ts';
import { t } from '../../../platform/ui/settings.ts';
import { watch } from '../../../platform/ui/signal.ts';
import type { WorkSession } from '../../../workbench/work-session.ts';
import { ServerAway } from '../api/call-server.ts';
import type { ClassroomLink } from './classroom-link.ts';
import type { LastRuns } from './last-runs.ts';
import { commentText, helpText } from './words/learner.ts';

/** "I am stuck", and the way to take that back. */
@customElement('ap-help-button')
export class ApHelpButton extends ApElement {
  @property({ attribute: false }) link!: ClassroomLink;
  @property({ attribute: false }) runs!: LastRuns;
  @property({ attribute: false }) session!: WorkSession;
  private isBusy = false;

  constructor() {
    super();
    watch(this, () => this.link);
  }

  override render(): unknown {
    const { link, session } = this;
    const isWaiting = link.help !== undefined;
    const hasUnread = link.comments.some(({ workId, isRead }) => !isRead && workId === session.autosave.id);
    const label = t(isWaiting ? helpText.withdraw : helpText.ask);
    return html`${button(label, () => this.toggle(isWaiting), { icon: Hand, look: isWaiting ? 'is-waiting' : '' })}
      <span class="help-state muted small grow" role="status">${isWaiting ? t(helpText.asked) : ''}</span>
      ${hasUnread ? iconButton(MessageSquareText, t(commentText.title), () => session.revealEditor(), { look: 'primary to-comments' }) : nothing}`;
  }

  private async toggle(isWaiting: boolean): Promise<void> {
    if (this.isBusy) return;
    const { link, runs, session } = this;
    this.isBusy = true;
    await attempt(async () => {
      try {
        if (isWaiting) await link.call('withdrawHelp', {});
        else {
          // First, since the teacher's click should open what the learner sees, even a program that is untouched.
          await session.autosave.create();
          await Promise.all([runs.send(), link.sync.flush()]);
          await link.call('askForHelp', { workId: session.autosave.id });
        }
        if (link.live.status !== 'open') await link.fetchViews();
      } catch (error) {
        if (!(error instanceof ServerAway) || isWaiting) throw error;
        toast(t(helpText.away));
      }
    });
    this.isBusy = false;
  }
}
