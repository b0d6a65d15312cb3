import { html, nothing } from 'lit';
import { Circle, CircleDot, CircleX, Hourglass, type IconNode } from 'lucide';
import type { Text } from '../../packs/field-types.ts';
import type { Step } from '../../packs/pack.ts';
import { worthOf } from '../../packs/points.ts';
import { isPackFault, NOT_MARKED } from '../../packs/verdict.ts';
import type { Message } from '../../platform/i18n/message.ts';
import { icon, withCode } from '../../platform/ui/parts.ts';
import { locale, t, tell } from '../../platform/ui/settings.ts';
import { kindOf } from '../../steps/kinds.ts';
import { local } from '../pack-library/pack-library.ts';
import type { LessonSession, LessonView } from './lesson-session.ts';
import { onwardLink, verdictView } from './verdict-view.ts';
import { inTestText as text } from './words/in-test.ts';

function item(title: Text, shape: IconNode, remark?: Message, look = ''): unknown {
  return html`<li class=${look}>
    ${icon(shape)}<span>${withCode(local(title))} ${remark && html`<i>(${t(remark)})</i>`}</span>
  </li>`;
}

function exampleList({ step, verdict }: LessonSession): unknown {
  const examples = step.checks.map(({ title }, index) => {
    if (!verdict || index > verdict.checksPassed) return item(title, Circle);
    if (index < verdict.checksPassed) return item(title, CircleDot, text.fits);
    return isPackFault(verdict.failure)
      ? item(title, Circle)
      : item(title, CircleX, text.differs, 'isFailed');
  });
  const later = (step.laterChecks ?? []).map((title) => item(title, Hourglass, text.later));
  const count = worthOf(step);
  return html`<p class="muted">${t(text.worth, { count, points: count.toLocaleString(locale.value) })}</p>
    ${
      examples.length + later.length > 0
        ? html`<ul class="plain-list check-list" aria-label=${t(text.examples)}>
            ${examples}${later}
          </ul>`
        : nothing
    }`;
}

function outcome(lesson: LessonSession): unknown {
  const failure = lesson.checked?.verdict.failure;
  if (failure?.code !== NOT_MARKED) return verdictView(lesson);
  if (!lesson.verdict) return nothing;
  return html`<div class="verdict stack">
    <h2>${t(text.notMarked)}</h2>
    <p>${tell(failure.what)}</p>
    ${onwardLink(lesson)}
  </div>`;
}

/** A step as it is in a file for a test: there are examples to try, and nothing tells whether the answer is right. */
export async function viewInTest(step: Step): Promise<{ readonly view: LessonView }> {
  const { view } = await kindOf(step).view();
  return {
    view: {
      ...view,
      checkLabel: step.checks.length > 0 ? text.tryExamples : text.done,
      lacksSolution: () => true,
      checkList: exampleList,
      outcome,
    },
  };
}
