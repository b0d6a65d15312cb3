import { html, nothing } from 'lit';
import { FileCheck2, FileUser } from 'lucide';
import { lessonText } from './words/lesson.ts';
import type { Message } from '../../platform/i18n/message.ts';
import type { Content } from '../../platform/storage/work.ts';
import type { MenuItem } from '../../platform/ui/menu.ts';
import { button, notice } from '../../platform/ui/parts.ts';
import { t } from '../../platform/ui/settings.ts';
import { startOver } from '../../workbench/replace-work.ts';
import type { LessonSession } from './lesson-session.ts';
import { FROM_PROJECT } from '../../packs/pack.ts';

interface StartChoice extends MenuItem {
  readonly content: Content;
  /** Where the program came from, once this choice is taken. */
  readonly origin: Message;
}

/** The ways to start a step that can go on from the learner's own work. */
export function startChoices({ work, earlierWork, exercise, step }: LessonSession): StartChoice[] {
  const choice = (
    label: Message,
    origin: Message,
    icon: MenuItem['icon'],
    content?: Content,
  ): StartChoice[] =>
    content ? [{ label: t(label), origin, icon, content, act: () => startOver(work, content) }] : [];
  const { passed, latest } = earlierWork.ownStarts ?? {};
  if (!passed && !latest) return [];
  const isSkeleton = step.startFrom === FROM_PROJECT;
  const use = isSkeleton ? lessonText.useSkeleton : lessonText.useOwn;
  const from = isSkeleton ? lessonText.fromSkeleton : lessonText.fromOwn;
  const own =
    passed && latest
      ? [
          ...choice(lessonText.usePassed, lessonText.fromPassed, FileUser, passed),
          ...choice(lessonText.useLatest, from, FileUser, latest),
        ]
      : choice(use, from, FileUser, passed ?? latest);
  return [...own, ...choice(lessonText.useStarter, lessonText.fromStarter, FileCheck2, exercise.starter)];
}

/** Until the learner changes anything, says where the program came from and offers another start. */
function startNotice(lesson: LessonSession): unknown {
  const choices = startChoices(lesson);
  const taken = choices.find(({ content }) => content.source === lesson.work.content.source);
  const other = choices.find((choice) => choice !== taken);
  if (!taken || !other) return nothing;
  // Nothing is lost, so there is no offer to undo, which would cover this notice.
  const swap = (): Promise<void> => lesson.work.replace(other.content, 'reset');
  return html`<div class="start-notice">
    ${notice('info', html`<div class="row"><span class="grow">${t(taken.origin)}</span>${button(other.label, swap)}</div>`)}
  </div>`;
}

/** The part of a step in which the learner answers. */
export function stepWork(lesson: LessonSession, check = (): unknown => lesson.check()): unknown {
  const { view } = lesson;
  return [view.work(lesson, check), view.hasEditor ? startNotice(lesson) : nothing];
}
