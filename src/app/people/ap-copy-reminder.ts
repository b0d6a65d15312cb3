import { html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { Download, X } from 'lucide';
import { isTeacher } from '../../features/classroom/teacher/teacher-person.ts';
import { isReminderDue, postponeReminder } from '../../platform/storage/copy-reminder.ts';
import { address } from '../../platform/ui/address.ts';
import { attempt } from '../../platform/ui/dialog.ts';
import { ApElement } from '../../platform/ui/element.ts';
import { button, iconButton, notice } from '../../platform/ui/parts.ts';
import { t } from '../../platform/ui/settings.ts';
import { storeReady } from '../../platform/ui/stored.ts';
import { appText } from '../../platform/ui/words/app.ts';
import { reminderText } from './words/reminder.ts';

/** Comes only between two pages, so it moves nothing under someone's hands. It goes with the next page. */
@customElement('ap-copy-reminder')
export class ApCopyReminder extends ApElement {
  @state() private isShown = false;

  constructor() {
    super();
    address.subscribe(() => void this.consider());
    void this.consider();
  }

  override render(): unknown {
    if (!this.isShown) return nothing;
    const hide = (): void => {
      this.isShown = false;
    };
    const save = (): Promise<void> =>
      attempt(async () => {
        hide();
        (await import('../../features/programs/download-work.ts')).askNameAndDownload();
      });
    return html`<div role="status">
      ${notice('info', html`<div class="row"><span class="grow">${t(reminderText.keepCopy)}</span>${button(t(appText.downloadWork), save, { icon: Download })}${iconButton(X, t(reminderText.later), hide)}</div>`)}
    </div>`;
  }

  private async consider(): Promise<void> {
    // A teacher's drafts are on the server, and their own pages say when they are not.
    if (isTeacher()) return;
    this.isShown = await isReminderDue(await storeReady);
    if (this.isShown) postponeReminder();
  }
}
