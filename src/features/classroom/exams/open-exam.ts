import { html } from 'lit';
import { ClipboardPen, UserRound } from 'lucide';
import type { Pack, PackFiles } from '../../../packs/pack.ts';
import { address, go, href, setTitle } from '../../../platform/ui/address.ts';
import { attempt } from '../../../platform/ui/dialog.ts';
import { buildPage, type Page, type Render } from '../../../platform/ui/page.ts';
import { button, emptyState } from '../../../platform/ui/parts.ts';
import { t } from '../../../platform/ui/settings.ts';
import { appText } from '../../../platform/ui/words/app.ts';
import { kindOf } from '../../../steps/kinds.ts';
import { readPackOrRefuse } from '../../../steps/read-pack.ts';
import { openStep } from '../../lesson/open-lesson.ts';
import { callServer } from '../api/call-server.ts';
import type { LearnerExam } from '../api/exams.ts';
import type { ClassroomLink } from '../learner/classroom-link.ts';
import './ap-exam-page.ts';
import { keptTasks } from './kept-tasks.ts';
import type { LearnerExams } from './learner-exams.ts';
import { sittingText } from './words/sitting.ts';

type Standing = 'pair' | 'unknown' | 'open' | 'closed';

/** By the test's id and the time of its update. */
const packs = new Map<string, Pack>();

function standingOf(exams: LearnerExams, packId: string): Standing {
  const exam = exams.find(packId);
  if (exams.isPair) return 'pair';
  if (!exam) return 'unknown';
  return exams.isClosed(exam) ? 'closed' : 'open';
}

async function packOf({ store, members }: ClassroomLink, exam: LearnerExam): Promise<Pack> {
  const fetchFiles = (): Promise<PackFiles> =>
    callServer('myExam', { examId: exam.id }, { token: members[0]?.token });
  const { files, updatedAt } = await keptTasks(store, exam, fetchFiles);
  const key = `${exam.id} ${updatedAt}`;
  const pack = packs.get(key) ?? readPackOrRefuse(files);
  packs.set(key, pack);
  // While the network is there. A failure is met again by the step that needs the view.
  void Promise.allSettled(pack.steps.map((step) => kindOf(step).view()));
  return pack;
}

function refusalView(isPair: boolean): Render {
  const leave = (): Promise<void> => attempt(async () => (await import('../join/leave.ts')).leaveClass());
  return () => {
    setTitle(t(sittingText.test));
    return html`<h1 class="for-readers">${t(sittingText.test)}</h1>
      ${
        isPair
          ? emptyState(
              UserRound,
              t(sittingText.pairHelp),
              button(t(appText.leave), leave, { look: 'primary' }),
            )
          : emptyState(
              ClipboardPen,
              t(sittingText.notOpen),
              html`<a class="button primary" href=${href()}>${t(appText.goHome)}</a>`,
            )
      }`;
  };
}

/** A test's own page or, with `stepId`, one of its steps. It is opened anew when the test opens, closes or is updated. */
export function openExam(exams: LearnerExams, packId: string, stepId?: string): Promise<Page> {
  return buildPage(async (own) => {
    const standing = standingOf(exams, packId);
    const exam = exams.find(packId);
    let render = refusalView(exams.isPair);
    if (exam && !exams.isPair) {
      const { link } = exams;
      const pack = { ...(await packOf(link, exam)), title: exam.title };
      render =
        stepId === undefined
          ? () => html`<ap-exam-page .exams=${exams} .pack=${pack}></ap-exam-page>`
          : own(await openStep(pack, stepId, link.store, undefined, standing === 'closed')).render;
    }
    const follow = (): void => {
      const next = standingOf(exams, packId);
      const isSame = next === standing && exams.find(packId)?.updatedAt === exam?.updatedAt;
      if (isSame || address.value[1] !== packId) return;
      close();
      if (next === 'closed' && address.value[0] === 'lesson') go('pack', packId);
      else address.value = [...address.value];
    };
    const { close } = own({ close: exams.subscribe(follow) });
    // It may have closed while the page was opening.
    follow();
    return render;
  });
}
