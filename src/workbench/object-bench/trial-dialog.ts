import { html, nothing } from 'lit';
import { FileCode } from 'lucide';
import { showDialog } from '../../platform/ui/dialog.ts';
import { highlight } from '../../platform/ui/highlight.ts';
import { button, notice, withCode } from '../../platform/ui/parts.ts';
import { t } from '../../platform/ui/settings.ts';
import type { BenchView } from '../../runs/object-bench/protocol.ts';
import { replaceWithUndo } from '../replace-work.ts';
import type { WorkSession } from '../work-session.ts';
import { objectBenchText as text } from './words.ts';

/** Shows the steps as trial code, and offers to put that into the program. */
export function showTrial(session: WorkSession, view: BenchView): void {
  const { trial, withTrial, mainLines, outcomes } = view;
  const count = outcomes.filter(({ status }) => status !== 'done').length;
  const write = async (close: () => void): Promise<void> => {
    close();
    const written = replaceWithUndo(session, { source: withTrial }, text.trialWritten);
    session.revealEditor();
    session.editor?.goTo(withTrial.split('\n').length, 1);
    await written;
  };
  const offer = (close: () => void): unknown =>
    html`${mainLines > 0 ? notice('info', t(text.trialReplaces, { count: mainLines })) : nothing}
      <div class="row">
        ${button(t(text.writeTrial), () => write(close), { icon: FileCode, look: 'primary' })}
      </div>`;
  showDialog(
    t(text.trial),
    (close) =>
      html`<p>${t(text.trialLead)}</p>
        <pre class="object-trial" tabindex="0" role="region" aria-label=${t(text.trial)}>
${highlight(trial)}</pre>
        ${/^(fixe_hasard|IHM\.répond)\(/m.test(trial) ? html`<p class="muted small">${withCode(t(text.trialRepeats))}</p>` : nothing}
        ${count > 0 ? notice('warning', t(text.trialLeavesOut, { count })) : nothing}
        ${session.isReadOnly ? nothing : offer(close)}`,
    'object-trial-dialog',
  );
}
