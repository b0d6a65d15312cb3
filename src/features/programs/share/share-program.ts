import { html } from 'lit';
import { showDialog } from '../../../platform/ui/dialog.ts';
import { t } from '../../../platform/ui/settings.ts';
import { workbenchText } from '../../../workbench/words/workbench.ts';
import type { WorkSession } from '../../../workbench/work-session.ts';
import { shareAddition } from './additions.ts';
import './ap-share-form.ts';
import { TrialRun } from './trial-run.ts';

/** A title holds until its program is renamed. */
interface KeptTitle {
  readonly name: string;
  readonly title: string;
}

export async function shareProgram(session: WorkSession): Promise<void> {
  const { store, id, name } = session.autosave;
  const note = `share-title/${id}`;
  const [kept, addition] = await Promise.all([
    store.getNote<KeptTitle>(note),
    shareAddition.value?.(session),
  ]);
  const trial = new TrialRun(session);
  const keep = (title: string): void => void store.setNote(note, { name, title } satisfies KeptTitle);
  showDialog(
    t(workbenchText.share),
    (close) =>
      html`<ap-share-form
        class="stack"
        .session=${session}
        .addition=${addition}
        .trial=${trial}
        .typed=${kept?.name === name ? kept.title : undefined}
        .onTitle=${keep}
        .close=${close}
      ></ap-share-form>`,
    'share-dialog',
    () => trial.close(),
  );
}
