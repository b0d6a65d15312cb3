import { until } from 'lit/directives/until.js';
import { html } from 'lit';
import { lessonText } from './words/lesson.ts';
import type { LessonSession } from './lesson-session.ts';
import { explainError, showDialog } from '../../platform/ui/dialog.ts';
import { t } from '../../platform/ui/settings.ts';
import { loading } from '../../platform/ui/parts.ts';

/** Looking at the solution leaves the attempt alone. */
export function showSolution(lesson: LessonSession): void {
  const { view } = lesson;
  void lesson.note({ solutionSeen: true });
  const solution = view.solution(lesson).catch(explainError);
  showDialog(
    t(lessonText.solution),
    () =>
      html`<p class="muted">${t(lessonText.solutionAdvice)}</p>
        ${until(solution, loading())}`,
    view.isSolutionNarrow ? '' : 'wide',
  );
}
