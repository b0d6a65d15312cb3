import { html, nothing } from 'lit';
import { FileCheck2, FileUser } from 'lucide';
import { lessonText } from './words/lesson.ts';
import type { Content } from '../../platform/storage/work.ts';
import type { MenuItem } from '../../platform/ui/menu.ts';
import { button, notice } from '../../platform/ui/parts.ts';
import { t } from '../../platform/ui/settings.ts';
import { startOver } from '../../workbench/replace-work.ts';
import type { LessonSession } from './lesson-session.ts';
import { FROM_PROJECT } from '../../packs/pack.ts';

/** The ways to start a step that can go on from the learner's own work. */
export function startChoices({
  work,
  earlierWork,
  exercise,
  step,
}: LessonSession): (MenuItem & { content: Content })[] {
  const choice = (
    label: string,
    icon: MenuItem['icon'],
    content: Content,
  ): MenuItem & { content: Content } => ({
    label,
    icon,
    content,
    act: () => startOver(work, content),
  });
  if (!earlierWork.ownStart) return [];
  const own = step.startFrom === FROM_PROJECT ? lessonText.useSkeleton : lessonText.useOwn;
  return [
    choice(t(own), FileUser, earlierWork.ownStart),
    choice(t(lessonText.useStarter), FileCheck2, exercise.starter),
  ];
}

/** Until the learner changes anything, says where the program came from and offers the other start. */
function startNotice(lesson: LessonSession): unknown {
  const choices = startChoices(lesson);
  const taken = choices.findIndex(({ content }) => content.source === lesson.work.content.source);
  const other = choices[1 - taken];
  if (taken < 0 || !other) return nothing;
  const fromOwnWork = lesson.step.startFrom === FROM_PROJECT ? lessonText.fromSkeleton : lessonText.fromOwn;
  const words = taken === 1 ? lessonText.fromStarter : fromOwnWork;
  // Nothing is lost, so there is no offer to undo, which would cover this notice.
  const swap = (): Promise<void> => lesson.work.replace(other.content, 'reset');
  return html`<div class="start-notice">
    ${notice('info', html`<div class="row"><span class="grow">${t(words)}</span>${button(other.label, swap)}</div>`)}
  </div>`;
}

/** The part of a step in which the learner answers. */
export function stepWork(lesson: LessonSession, check = (): unknown => lesson.check()): unknown {
  const { view } = lesson;
  return [view.work(lesson, check), view.hasEditor ? startNotice(lesson) : nothing];
}
