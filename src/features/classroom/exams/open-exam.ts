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
import { ignoreServerFailure, type ClassroomLink } from '../learner/classroom-link.ts';
import './ap-exam-page.ts';
import type { LearnerExams } from './learner-exams.ts';
import { sittingText } from './words/sitting.ts';

type Standing = 'pair' | 'unknown' | 'open' | 'closed';

/** By the test's id. Its files never change. */
const packs = new Map<string, Pack>();

function standingOf(exams: LearnerExams, packId: string): Standing {
  const exam = exams.find(packId);
  if (exams.isPair) return 'pair';
  if (!exam) return 'unknown';
  return exams.isClosed(exam) ? 'closed' : 'open';
}

/** The files are kept, so that the test goes on while the server is away. */
async function packOf({ store, members }: ClassroomLink, { id, hasBegun }: LearnerExam): Promise<Pack> {
  const key = `classroom/exam/${id}`;
  const fetchFiles = (): Promise<PackFiles> =>
    callServer('myExam', { examId: id }, { token: members[0]?.token });
  let files = await store.getNote<PackFiles>(key);
  if (!files) {
    files = await fetchFiles();
    await store.setNote(key, files);
    // A server that was restored from a backup may not know that they began.
  } else if (!hasBegun) void fetchFiles().catch(ignoreServerFailure);
  const pack = packs.get(id) ?? readPackOrRefuse(files);
  packs.set(id, pack);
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

/** A test's own page or, with `stepId`, one of its steps. It is opened anew when the test opens or closes. */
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
      if (next === standing || address.value[1] !== packId) return;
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
