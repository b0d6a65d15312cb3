import { attempt } from '../../platform/ui/dialog.ts';
import type { RecordedRun } from '../../runs/debug/protocol.ts';
import type { WorkSession } from '../work-session.ts';

/** Opens the debugger at the end of the bench's run, on its sequence diagram. Closing the diagram leads back to the bench. */
export function showSequence(session: WorkSession, run: RecordedRun): Promise<void> {
  return attempt(async () => {
    await import('../debugger/ap-debug-sequence.ts');
    await session.debugger.openRun(run, { go: 'to', step: Number.MAX_SAFE_INTEGER });
    const { debugging } = session;
    if (debugging?.run !== run) return;
    debugging.showSequence(true);
    debugging.subscribe(() => {
      if (!debugging.showsSequence && session.debugging === debugging) session.debugger.leave();
    });
  });
}
