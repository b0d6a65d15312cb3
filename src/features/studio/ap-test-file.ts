import { html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { FileLock2 } from 'lucide';
import { packFileName, writePackFile } from '../../packs/pack-file.ts';
import type { PackFiles, PackIssue } from '../../packs/pack.ts';
import { attempt } from '../../platform/ui/dialog.ts';
import { ApElement } from '../../platform/ui/element.ts';
import { download } from '../../platform/ui/files.ts';
import { button, notice } from '../../platform/ui/parts.ts';
import { locale, t, tell } from '../../platform/ui/settings.ts';
import { sandboxRunner } from '../../runs/browser/sandbox-runner.ts';
import { giveawaysIn, testFilesOf } from '../../steps/for-test.ts';
import type { StepJobs } from '../../steps/jobs.ts';
import { readPackOrRefuse } from '../../steps/read-pack.ts';
import { giveOutText } from './words/give-out.ts';

/** Makes and downloads a pack's file for a test, and says where that still shows a solution. */
@customElement('ap-test-file')
export class ApTestFile extends ApElement {
  @property({ attribute: false }) files!: PackFiles;
  @state() private isBusy = false;
  @state() private giveaways: readonly PackIssue[] = [];

  override render(): unknown {
    const label = t(this.isBusy ? giveOutText.makingTestFile : giveOutText.downloadTestFile);
    const warnings = this.giveaways.map(({ file, what }) => html`<p><code>${file}</code> ${tell(what)}</p>`);
    return html`<div class="stack">
      ${button(label, () => attempt(() => this.save()), { icon: FileLock2 })}
      <div role="status">${warnings.length > 0 ? notice('warning', html`${warnings}`) : nothing}</div>
    </div>`;
  }

  private async save(): Promise<void> {
    if (this.isBusy) return;
    this.isBusy = true;
    const jobs = sandboxRunner<StepJobs>();
    try {
      const given = await testFilesOf(this.files, jobs);
      this.giveaways = giveawaysIn(this.files, given);
      download(packFileName(readPackOrRefuse(given), locale.value), writePackFile(given));
    } finally {
      jobs.close();
      this.isBusy = false;
    }
  }
}
