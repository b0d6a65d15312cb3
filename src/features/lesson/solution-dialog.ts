import { html } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { until } from 'lit/directives/until.js';
import { isDesignPart } from '../../steps/design/model/design.ts';
import { readDesign } from '../../steps/design/model/read-design.ts';
import { lessonText } from '../pack-library/words/lesson.ts';
import { readMap } from '../../maps/grid.ts';
import { bothTables } from '../../steps/class-table/view/class-step.ts';
import { explainError, showDialog } from '../../platform/ui/dialog.ts';
import { highlight } from '../../platform/ui/highlight.ts';
import { loading } from '../../platform/ui/parts.ts';
import { createDiff } from '../../workbench/editor/create-diff.ts';
import { mapPictures } from '../../steps/map/view/path-pictures.ts';
import { t, tell } from '../../platform/ui/settings.ts';
import { lessonJobs, type LessonSession } from './lesson-session.ts';
import { screenComparison } from '../../workbench/stage/screen-comparison.ts';

const TOO_NARROW_FOR_TWO = '(max-width: 40rem)';

function codeDiff({ work, exercise, step }: LessonSession): unknown {
  if (matchMedia(TOO_NARROW_FOR_TWO).matches)
    return html`<pre class="lone-solution" tabindex="0">${highlight(exercise.solution.source.trim())}</pre>`;
  const mount = async (host: HTMLElement): Promise<void> => {
    const diff = await createDiff(host, {
      original: work.content.source,
      modified: exercise.solution.source,
      language: step.language,
      originalLabel: t(lessonText.myAttempt),
      modifiedLabel: t(lessonText.oneSolution),
    });
    if (host.isConnected) host.closest('dialog')?.addEventListener('close', () => diff.dispose());
    else diff.dispose();
  };
  const onHost = (host?: Element): void => {
    if (host instanceof HTMLElement)
      mount(host).catch((error: unknown) => (host.textContent = explainError(error)));
  };
  return html`<div class="diff-host" ${ref(onHost)}></div>`;
}

async function designs({ work, exercise }: LessonSession): Promise<unknown> {
  await import('../../steps/design/view/ap-design-summary.ts');
  const column = (label: string, design: unknown): unknown =>
    html`<div class="stack">
      <h3>${label}</h3>
      <ap-design-summary .design=${readDesign(design)}></ap-design-summary>
    </div>`;
  return html`<div class="two-designs">
    ${column(t(lessonText.myAttempt), work.content.design)}${column(t(lessonText.oneSolution), exercise.solution.design)}
  </div>`;
}

async function prediction({ work, exercise }: LessonSession): Promise<unknown> {
  const right = await lessonJobs.run('predict', exercise);
  if (typeof right !== 'string') return tell(right.what);
  if (exercise.ask.value !== undefined) return html`<pre>${exercise.ask.value} = ${right}</pre>`;
  const { answer } = work.content;
  return screenComparison(right.split('\n'), typeof answer === 'string' ? answer.split('\n') : undefined);
}

function solutionOf(lesson: LessonSession): unknown {
  const { kind } = lesson.step;
  if (kind === 'code') return codeDiff(lesson);
  if (kind === 'classes') return bothTables(lesson);
  if (kind === 'map') {
    return mapPictures([
      [t(lessonText.myAttempt), lesson.source.map],
      [t(lessonText.oneSolution), readMap(lesson.exercise.solution.map)],
    ]);
  }
  return until((isDesignPart(kind) ? designs : prediction)(lesson).catch(explainError), loading());
}

/** Looking at the solution leaves the attempt alone. */
export function showSolution(lesson: LessonSession): void {
  const { kind } = lesson.step;
  void lesson.note({ solutionSeen: true });
  showDialog(
    t(lessonText.solution),
    () =>
      html`<p class="muted">${t(lessonText.solutionAdvice)}</p>
        ${solutionOf(lesson)}`,
    kind === 'predict' ? '' : 'wide',
  );
}
