import { html } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { parseKeyScript } from '../../../../sandbox/key-script.ts';
import type { PaintedScreen } from '../model/design.ts';
import { summaryText as text } from '../words/design-summary.ts';
import { CancelledError, StuckError } from '../../../platform/workers/job-runner.ts';
import type { RunReport } from '../../../runs/run-report.ts';
import type { Source } from '../../../language/source.ts';
import { describeDifference } from '../../../packs/describe-difference.ts';
import { explainError } from '../../../platform/ui/dialog.ts';
import { ApElement } from '../../../platform/ui/element.ts';
import { loading, notice, withCode } from '../../../platform/ui/parts.ts';
import { screenComparison } from '../../../workbench/stage/screen-comparison.ts';
import { problemCard } from '../../../workbench/stage/problem-card.ts';
import { sandboxRunner } from '../../../runs/browser/sandbox-runner.ts';
import { t, tell } from '../../../platform/ui/settings.ts';
import { keysFault } from './describe-screen.ts';
import type { RunJobs } from '../../../runs/jobs.ts';

/** On the run's own clock, for keys that name no time. */
const SETTLE_MS = 10_000;

/** Runs a program with the keys of a painted screen, and shows the two screens. Leaving the page ends the run. */
@customElement('ap-screen-trial')
export class ApScreenTrial extends ApElement {
  @property({ attribute: false }) screen!: PaintedScreen;
  @property({ attribute: false }) source!: Source;
  @state() private report?: RunReport;
  @state() private errorMessage?: string;

  private readonly leaving = new AbortController();

  override connectedCallback(): void {
    super.connectedCallback();
    const fault = keysFault(this.screen.keys);
    if (fault) this.errorMessage = tell(fault);
    else void this.run();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.leaving.abort();
  }

  override render(): unknown {
    return html`<div class="stack" aria-live="polite">${this.outcome()}</div>`;
  }

  private outcome(): unknown {
    const { report, screen, errorMessage } = this;
    if (errorMessage) return notice('error', withCode(errorMessage));
    if (!report) return loading();
    const error = report.problems.find(({ severity }) => severity === 'error');
    const difference = describeDifference(screen.rows, report.screen);
    const verdict = difference
      ? notice('warning', withCode(tell(difference)))
      : notice('success', t(text.same));
    return html`<p class="muted">
        ${withCode(screen.keys ? t(text.afterKeys, { keys: screen.keys }) : t(text.withoutKeys))}
      </p>
      ${error ? problemCard(error) : verdict} ${screenComparison(screen.rows, report.screen)}`;
  }

  private async run(): Promise<void> {
    const { inputs, duration } = parseKeyScript(this.screen.keys);
    const request = { source: this.source, recording: { seed: 1, inputs }, until: duration || SETTLE_MS };
    const runner = sandboxRunner<RunJobs>();
    try {
      this.report = await runner.run('run', request, { signal: this.leaving.signal });
    } catch (error) {
      if (error instanceof CancelledError) return;
      this.errorMessage = error instanceof StuckError ? t(text.stuck) : explainError(error);
    } finally {
      runner.close();
    }
  }
}
