import { html, nothing } from 'lit';
import { currentPerson, updatePerson, type Member } from '../../../platform/storage/people.ts';
import type { Page } from '../../../platform/ui/page.ts';
import { storeReady } from '../../../platform/ui/stored.ts';
import { peopleChanges } from '../../../platform/ui/visit.ts';
import { workAdditions } from '../../../workbench/additions.ts';
import { verdictAddition } from '../../lesson/additions.ts';
import { shareAddition } from '../../programs/share/additions.ts';
import '../exams/ap-exam-clock.ts';
import { LearnerExams } from '../exams/learner-exams.ts';
import { followAssignedSteps, refuseWithheldCode } from '../assignments/assigned-step.ts';
import { LearnerAssignments } from '../assignments/learner-assignments.ts';
import { MY_GRADES_PATH } from '../grades/my-grades-link.ts';
import { nameOf } from '../join/sign-in.ts';
import { LearnerShelf } from '../shelf/learner-shelf.ts';
import { KeptValuesCopy } from '../sync/kept-values.ts';
import './ap-agenda.ts';
import './ap-class-home.ts';
import './ap-help-button.ts';
import './ap-server-verdict.ts';
import './ap-sync-status.ts';
import './ap-work-notes.ts';
import { ClassPacks } from './class-packs.ts';
import { ClassroomLink } from './classroom-link.ts';
import { announceComments } from './comment-news.ts';
import { followAttention, followDestinations } from './directions.ts';
import { LastRuns } from './last-runs.ts';
import './learner.css';
import { OpeningGuard } from './opening-guard.ts';
import { ownWork } from './own-work.ts';
import { sharePresence } from './presence.ts';
import { ServerVerdicts } from './server-verdicts.ts';

/** What the app shows, and asks, for a learner of a class. */
export interface LearnerSide {
  readonly assignments: LearnerAssignments;
  status(): unknown;
  /** What Home starts with. */
  agenda(): unknown;
  home(packCards: readonly unknown[]): unknown;
  openShelf(): Promise<Page>;
  /** Gives a page to show in place of the one at this address. */
  beforeOpening(address: readonly string[]): Promise<Page | undefined>;
}

export async function startLearner(members: readonly Member[]): Promise<LearnerSide> {
  const link = new ClassroomLink(await storeReady, members);
  const guard = new OpeningGuard(link, new ClassPacks(link));
  const exams = new LearnerExams(link);
  const runs = new LastRuns(link);
  const verdicts = new ServerVerdicts(link);
  const shelf = new LearnerShelf(link);
  const assignments = new LearnerAssignments(link);
  // A pair's record would take the place of each one's own.
  if (members.length === 1) new KeptValuesCopy(link.store);
  sharePresence(link);
  followAssignedSteps(assignments);
  announceComments(link);
  followDestinations(link);
  followAttention(link);
  link.subscribe(() => followNames(link));

  workAdditions.value = {
    control: (session) =>
      ownWork(link, session)
        ? html`<ap-exam-clock .exams=${exams} .workId=${session.autosave.id}></ap-exam-clock>
            <ap-help-button .link=${link} .runs=${runs} .session=${session}></ap-help-button>`
        : nothing,
    notes: (session) =>
      ownWork(link, session)
        ? html`<ap-work-notes .link=${link} .session=${session}></ap-work-notes>`
        : nothing,
  };
  verdictAddition.value = (lesson) =>
    html`<ap-server-verdict .verdicts=${verdicts} .lesson=${lesson}></ap-server-verdict>`;
  shareAddition.value = async (session) => {
    if (!ownWork(link, session)) return undefined;
    await import('../shelf/ap-shelf-offer.ts');
    return (offer) => html`<ap-shelf-offer class="stack" .shelf=${shelf} .offer=${offer}></ap-shelf-offer>`;
  };
  return {
    assignments,
    agenda: () =>
      html`<ap-exam-cards .exams=${exams} showsOpen></ap-exam-cards
        ><ap-agenda .assignments=${assignments}></ap-agenda>`,
    status: () => html`<ap-sync-status .link=${link}></ap-sync-status>`,
    home: (packCards) =>
      html`<ap-class-home
        class="stack"
        .link=${link}
        .exams=${exams}
        .assignments=${assignments}
        .shelf=${shelf}
        .packCards=${packCards}
      ></ap-class-home>`,
    async openShelf() {
      await import('../shelf/ap-shelf-page.ts');
      return { render: () => html`<ap-shelf-page .shelf=${shelf}></ap-shelf-page>` };
    },
    async beforeOpening(address) {
      if (address[0] === MY_GRADES_PATH) return openMyGrades(link, address[1]);
      await refuseWithheldCode(assignments, address);
      return (await guard.before(address)) ?? exams.pageAt(address);
    },
  };
}

async function openMyGrades(link: ClassroomLink, firstId?: string): Promise<Page> {
  await import('../grades/ap-my-grades-page.ts');
  return { render: () => html`<ap-my-grades-page .link=${link} .firstId=${firstId}></ap-my-grades-page>` };
}

/** The teacher may rename a learner, or the class. */
function followNames(link: ClassroomLink): void {
  const { id, members = [] } = currentPerson();
  const renamed = members.map((member) => {
    const view = link.viewOf(member);
    if (!view) return member;
    const { name, code } = view.classroom;
    return { ...member, name: view.learner.name, classroom: { ...member.classroom, name, code } };
  });
  if (link.live.status !== 'open' || JSON.stringify(renamed) === JSON.stringify(members)) return;
  updatePerson(id, { members: renamed, name: nameOf(renamed) });
  peopleChanges.value++;
}
