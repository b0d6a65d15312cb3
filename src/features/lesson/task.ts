import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Language } from '../../language/source.ts';
import { splitTask } from '../../packs/task-section.ts';
import { locale, t } from '../../platform/ui/settings.ts';
import { Signal } from '../../platform/ui/signal.ts';
import { local } from '../pack-library/pack-library.ts';
import type { LessonSession } from './lesson-session.ts';
import { draw, prose, withNodes, type RunExample } from './markdown.ts';
import { lessonText } from './words/lesson.ts';

const roomy = matchMedia('(min-width: 60.01rem) and (min-height: 32rem)');

/** The window has room for the task and the checks to stand still. In a smaller one, the step scrolls as one text. */
export const isRoomy = new Signal(roomy.matches);
roomy.addEventListener('change', () => {
  isRoomy.value = roomy.matches;
});

/** In a test, running the program of a question would answer it. */
export function exampleRunner({ pack, view, work }: LessonSession): RunExample | undefined {
  if (pack.forTest && !view.hasEditor) return undefined;
  return (text: string, language: Language) => work.runner.start({ ...work.source, text, language });
}

/** A text with no heading for its task, which must then stay readable beside a verdict. */
export function isAllTask({ step }: LessonSession): boolean {
  return !/^## /m.test(local(step.text));
}

/** The step's text, less what `taskCard` shows. */
export function explanation(lesson: LessonSession): unknown {
  return guard([locale.value, isRoomy.value], () =>
    withNodes(local(lesson.step.text), (nodes) =>
      prose(isRoomy.value ? splitTask(nodes).rest : nodes, exampleRunner(lesson)),
    ),
  );
}

/**
 * Stands above the answer, and folds to give a long program its room. On a phone it repeats what another tab says,
 * so it starts folded, except over the choices of a question.
 */
export function taskCard(lesson: LessonSession): unknown {
  const isOpen = isRoomy.value || lesson.step.kind === 'question';
  return guard([locale.value, isRoomy.value], () =>
    withNodes(local(lesson.step.text), (nodes) => {
      const [heading, ...body] = splitTask(nodes).task;
      if (!heading && isRoomy.value) return nothing;
      return html`<details class="task-card" ?open=${isOpen}>
        <summary>${heading && isRoomy.value ? draw([heading]) : html`<b>${t(lessonText.task)}</b>`}</summary>
        ${prose(heading ? body : nodes, exampleRunner(lesson))}
      </details>`;
    }),
  );
}
