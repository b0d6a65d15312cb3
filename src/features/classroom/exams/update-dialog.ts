import { html } from 'lit';
import { FileUp, RefreshCw } from 'lucide';
import type { PackFiles } from '../../../packs/pack.ts';
import { toast } from '../../../platform/ui/ap-toasts.ts';
import { attempt, showDialog } from '../../../platform/ui/dialog.ts';
import { button } from '../../../platform/ui/parts.ts';
import { t } from '../../../platform/ui/settings.ts';
import { storeReady } from '../../../platform/ui/stored.ts';
import { filesOfListedDraft, listDrafts } from '../../studio/listed-drafts.ts';
import type { ExamDetails } from '../api/exams.ts';
import { pickPackFile, updateExam } from './make-exam.ts';
import { examListText, examUpdateText } from './words/teacher.ts';

/** Offers the drafts of the pack that the test was made from, or a file of it. */
export async function askToUpdate(exam: ExamDetails, onUpdated: (exam: ExamDetails) => void): Promise<void> {
  const { id: examId, classroomId, sourceId, openedAt } = exam;
  const drafts = (await listDrafts(await storeReady)).filter(({ packId }) => packId === sourceId);
  showDialog(t(examUpdateText.update), (close) => {
    const take = (read: () => Promise<PackFiles | undefined>): Promise<void> =>
      attempt(async () => {
        const files = await read();
        if (!files) return;
        close();
        toast(t(examListText.making));
        await updateExam({ classroomId, examId }, files, (updated) => {
          onUpdated(updated);
          toast(t(examUpdateText.done));
        });
      });
    return html`<p>${t(openedAt === undefined ? examUpdateText.unopened : examUpdateText.closed)}</p>
      <div class="row">
        ${drafts.map((draft) => button(draft.title, () => take(() => filesOfListedDraft(draft)), { icon: RefreshCw, look: 'primary' }))}
        ${button(t(examListText.fromFile), () => take(pickPackFile), { icon: FileUp })}
      </div>`;
  });
}
