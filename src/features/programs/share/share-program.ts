import { html } from 'lit';
import { showDialog } from '../../../platform/ui/dialog.ts';
import { t } from '../../../platform/ui/settings.ts';
import { workbenchText } from '../../../workbench/words/workbench.ts';
import type { WorkSession } from '../../../workbench/work-session.ts';
import { shareAddition } from './additions.ts';
import './ap-share-form.ts';
import { gameTitle, keepTitle, keptTitle } from './game-title.ts';
import { TrialRun } from './trial-run.ts';

export async function exportProgram({ autosave, source }: WorkSession): Promise<void> {
  const { exportGame } = await import('../../play/export-game.ts');
  await exportGame(await gameTitle(autosave), source);
}

export async function shareProgram(session: WorkSession): Promise<void> {
  const [kept, addition] = await Promise.all([keptTitle(session.autosave), shareAddition.value?.(session)]);
  const trial = new TrialRun(session);
  const keep = (title: string): void => keepTitle(session.autosave, title);
  showDialog(
    t(workbenchText.share),
    (close) =>
      html`<ap-share-form
        class="stack"
        .session=${session}
        .addition=${addition}
        .trial=${trial}
        .typed=${kept}
        .onTitle=${keep}
        .close=${close}
      ></ap-share-form>`,
    'share-dialog',
    () => trial.close(),
  );
}
