import { html } from 'lit';
import { answersIn, type HandedInAnswer } from '../marking/answers.ts';
import type { MarkCell } from '../marking/hand-in.ts';
import type { RosterRow } from '../marking/roster.ts';
import type { Pack, Step } from '../../../packs/pack.ts';
import { Autosave } from '../../../platform/storage/autosave.ts';
import { scratchStore } from '../../../platform/storage/store.ts';
import { parseWorkFile } from '../../../platform/transfer/work-file.ts';
import { newProgramId, progressId } from '../../../platform/storage/work.ts';
import { LessonSession } from '../../lesson/lesson-session.ts';
import { locale } from '../../../platform/ui/settings.ts';
import './ap-answer-page.ts';
import { answerAddress } from './results-view.ts';
import { overview } from './overview.ts';
import { buildPage, type Page } from '../../../platform/ui/page.ts';
import { exerciseOf } from '../../../steps/exercise.ts';
import { kindOf } from '../../../steps/kinds.ts';

/** Opens a copy, on a store of its own: the teacher may have work of their own on this very step. */
export async function openAnswer(pack: Pack, row: RosterRow, step: Step): Promise<Page> {
  const [bytes, { view }] = await Promise.all([row.handIn.file.read(), kindOf(step).view()]);
  const { steps } = answersIn(await parseWorkFile(bytes), pack, locale.value);
  const { starter } = exerciseOf(pack, step, locale.value);
  const index = pack.steps.indexOf(step);
  const { content = starter, project, earlier } = steps[index] as HandedInAnswer;
  const cell = row.handIn.cells[index] as MarkCell;
  const latest = { content, project, locale: locale.value };
  const marked = cell.earlier === undefined ? latest : (earlier[cell.earlier] ?? latest);

  const store = scratchStore();
  const progress = await store.updateProgress(progressId(pack.id, step.id), {});
  return buildPage(async (own) => {
    const work = { name: row.label, content: marked.content };
    const autosave = own(await Autosave.open(store, newProgramId(), work));
    const earlierWork = { project: marked.project };
    const lesson = own(new LessonSession(pack, step, view, autosave, work.content, earlierWork, progress));
    lesson.showsHidden = true;
    lesson.checked = cell.verdict && { attempt: marked, verdict: cell.verdict };
    const both = marked === latest ? undefined : { earlier: marked, latest };
    if (cell.state === 'unchecked') void lesson.check();
    overview.visited = answerAddress(row.handIn.number, step);
    return () =>
      html`<ap-answer-page
        .lesson=${lesson}
        .learner=${row.label}
        .cell=${cell}
        .attempts=${both}
      ></ap-answer-page>`;
  });
}
