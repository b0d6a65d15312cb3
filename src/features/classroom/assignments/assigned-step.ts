/** What a learner's assignments change in their lessons. */
import { html, nothing } from 'lit';
import { ArrowRight, CalendarClock, Lock } from 'lucide';
import { phrase, type Phrase } from '../../../platform/i18n/message.ts';
import { refusal } from '../../../platform/i18n/user-error.ts';
import { progressId } from '../../../platform/storage/work.ts';
import { href } from '../../../platform/ui/address.ts';
import { icon } from '../../../platform/ui/parts.ts';
import { t, tell } from '../../../platform/ui/settings.ts';
import { assignedStep, type AssignedStep } from '../../lesson/additions.ts';
import type { LessonSession } from '../../lesson/lesson-session.ts';
import { findPack } from '../../pack-library/pack-library.ts';
import { ownWork } from '../learner/own-work.ts';
import './agenda.css';
import { nextStep, toDo, withheldAt, withStep, type DueWork, type Withheld } from './due-work.ts';
import type { LearnerAssignments } from './learner-assignments.ts';
import { dueText, formatDue, standingTag } from './standing-view.ts';
import { isFinished } from './standing.ts';
import { agendaText, withheldText } from './words/learner.ts';

function whyNoSolution({ rule, dueAt }: NonNullable<Withheld['solution']>, isPair: boolean): Phrase {
  if (rule === 'after-due') return phrase(withheldText.afterDue, { moment: formatDue(dueAt) });
  if (rule === 'never') return phrase(withheldText.never);
  return phrase(isPair ? withheldText.afterBothPass : withheldText.afterPass);
}

function helpNote(reasons: readonly string[]): unknown {
  if (reasons.length === 0) return nothing;
  return html`<p class="muted small withheld-help">${icon(Lock)} ${reasons.join(' ')}</p>`;
}

function heading(work: DueWork, stepId: string): unknown {
  const { title, steps, dueAt, isPastDue, standing } = work;
  const place = { number: steps.findIndex(({ id }) => id === stepId) + 1, count: steps.length };
  return html`<p class="small assigned-step">
    ${icon(CalendarClock)}
    <span class="grow"
      ><a href=${href()}>${title}</a> · ${t(agendaText.place, place)} · ${dueText(dueAt, isPastDue)}</span
    >
    ${isFinished(standing) ? standingTag(standing) : nothing}
  </p>`;
}

/** The assignment's next step, which need not be the pack's. */
function wayOn(work: DueWork, stepId: string): unknown {
  const next = nextStep(work, stepId);
  const [address, label] = next ? [href('lesson', next.id), agendaText.next] : [href(), agendaText.backHome];
  return html`<a class="button large primary" href=${address}>${t(label)}${icon(ArrowRight)}</a>`;
}

/** The assignment that an open lesson was begun for. It stays the same when a pass finishes it. */
const begunFor = new WeakMap<LessonSession, string>();

function stepOf({ value: all, link }: LearnerAssignments, lesson: LessonSession): AssignedStep | undefined {
  if (!ownWork(link, lesson.work)) return undefined;
  if (!all) return { hidesHints: true, hidesSolution: true, helpNote: helpNote([t(withheldText.unknown)]) };
  const stepId = progressId(lesson.pack.id, lesson.step.id);
  const isPair = link.members.length > 1;
  // A pair's stored pass may be one member's alone. A check that they make together is both's.
  const isPassedHere = isPair
    ? !!lesson.verdict?.passed
    : !!lesson.standing && lesson.standing !== 'outdated';
  const { hints, solution } = withheldAt(all, stepId, { isPassedHere, canPass: !lesson.step.isForTeacher });
  const candidates = withStep(all, stepId);
  const work = candidates.find(({ id }) => id === begunFor.get(lesson)) ?? toDo(candidates)[0];
  if (work) begunFor.set(lesson, work.id);
  return {
    hidesHints: hints,
    hidesSolution: !!solution,
    helpNote: helpNote([
      ...(hints && lesson.step.hints.length > 0 ? [t(withheldText.noHints)] : []),
      ...(solution && !lesson.view.lacksSolution?.(lesson) ? [tell(whyNoSolution(solution, isPair))] : []),
    ]),
    heading: work && heading(work, stepId),
    wayOn: work && wayOn(work, stepId),
  };
}

export function followAssignedSteps(assignments: LearnerAssignments): void {
  const follow = (): void => {
    // A new function, so that an open lesson is drawn again.
    assignedStep.value = (lesson) => stepOf(assignments, lesson);
  };
  assignments.subscribe(follow);
  follow();
}

/** The pack whose finished game's code is at this address. An online room's rewinding shows it too. */
async function packShownAt([kind, second, third]: readonly string[]): Promise<string | undefined> {
  if (kind === 'play') return third && second;
  if (kind !== 'rewind' && !(kind === 'online' && second)) return undefined;
  const origin = (await import('../../online/online.ts')).online.offered?.origin;
  return origin?.isOwnAnswer ? undefined : origin?.pack;
}

/** The code of a pack's finished game is one step's solution. Playing it gives nothing away. */
export async function refuseWithheldCode(
  assignments: LearnerAssignments,
  address: readonly string[],
): Promise<void> {
  await assignments.link.recalled;
  const packId = await packShownAt(address);
  const stepId = packId && (await findPack(packId))?.cover.game;
  if (packId && stepId && assignments.hidesSolution(packId, stepId)) throw refusal(withheldText.gameCode);
}
