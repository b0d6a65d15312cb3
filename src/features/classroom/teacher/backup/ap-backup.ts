import { html } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { ArchiveRestore, Download, LoaderCircle } from 'lucide';
import { MEGABYTE } from '../../../../platform/files/limits.ts';
import { refusal } from '../../../../platform/i18n/user-error.ts';
import { explainError } from '../../../../platform/ui/dialog.ts';
import { ApElement } from '../../../../platform/ui/element.ts';
import { download, pickFiles } from '../../../../platform/ui/files.ts';
import { button, icon, notice, withCode } from '../../../../platform/ui/parts.ts';
import { t } from '../../../../platform/ui/settings.ts';
import { BACKUP_BYTES, type RestoreChoice } from '../../api/backup.ts';
import { ServerAway } from '../../api/call-server.ts';
import { fetchFile, previewBackup, sendBackup } from '../../api/call-with-file.ts';
import { asTeacher } from '../sign-in.ts';
import { askWhatToRestore } from './ap-restore-choice.ts';
import { showRestoreReport } from './restore-report.ts';
import { backupPageText } from './words.ts';

type Task = 'preparing' | 'checking' | 'restoring';

/** With the local date, so that a folder of backups sorts by age. */
function backupFileName(now = new Date()): string {
  const local = new Date(now.getTime() - now.getTimezoneOffset() * 60_000);
  return `aprinde-${local.toISOString().slice(0, 10)}.jsonl.gz`;
}

@customElement('ap-backup')
export class ApBackup extends ApElement {
  /** Called after any restore, since one that failed halfway has added something too. */
  @property({ attribute: false }) onRestore!: () => Promise<unknown>;
  @state() private task?: Task;
  @state() private problem?: string;

  override render(): unknown {
    const { task, problem } = this;
    const disabled = task !== undefined;
    return html`<div class="row section-head"><h2>${t(backupPageText.title)}</h2></div>
      <p class="muted small">${t(backupPageText.help)} <b>${t(backupPageText.private)}</b></p>
      <div class="row">
        ${button(t(backupPageText.download), () => this.downloadBackup(), { icon: Download, disabled })}
        ${button(t(backupPageText.restore), () => this.chooseBackup(), { icon: ArchiveRestore, disabled })}
      </div>
      <div role="status">
        ${task && html`<p class="row muted">${icon(LoaderCircle, 'spin')}${t(backupPageText[task])}</p>`}
        ${problem && notice('error', withCode(problem))}
      </div>`;
  }

  private downloadBackup(): Promise<void> {
    return this.perform('preparing', async () => {
      const backup = await asTeacher((caller) => fetchFile('downloadBackup', {}, caller));
      download(backupFileName(), backup, backup.type);
    });
  }

  private async chooseBackup(): Promise<void> {
    const [file] = await pickFiles();
    if (!file) return;
    await this.perform('checking', async () => {
      if (file.size > BACKUP_BYTES)
        throw refusal(backupPageText.tooLarge, { gigabytes: BACKUP_BYTES / 1024 / MEGABYTE });
      const preview = await asTeacher((caller) => previewBackup(file, caller));
      if (preview.classrooms.length === 0 && !preview.hasDrafts) throw refusal(backupPageText.empty);
      if (this.isConnected)
        askWhatToRestore(preview, (choice) => this.perform('restoring', () => this.restore(file, choice)));
    });
  }

  private async restore(file: File, choice: RestoreChoice): Promise<void> {
    try {
      showRestoreReport(await asTeacher((caller) => sendBackup(file, caller, choice)));
    } catch (error) {
      throw error instanceof ServerAway ? refusal(backupPageText.cutOff) : error;
    } finally {
      // What the restore came to matters more than a list that could not be read again.
      await this.onRestore().catch(() => undefined);
    }
  }

  private async perform(task: Task, work: () => Promise<void>): Promise<void> {
    this.task = task;
    this.problem = undefined;
    try {
      await work();
    } catch (error) {
      this.problem = explainError(error);
    }
    this.task = undefined;
    await this.updateComplete;
    if (this.problem) this.scrollIntoView({ block: 'nearest' });
  }
}
