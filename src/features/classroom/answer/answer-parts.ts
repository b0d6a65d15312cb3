import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { Eye } from 'lucide';
import { overviewText } from '../words/overview.ts';
import { lessonText } from '../../lesson/words/lesson.ts';
import type { Language } from '../../../language/source.ts';
import { isForTeacher } from '../../../packs/verdict.ts';
import { button, notice } from '../../../platform/ui/parts.ts';
import { locale, t } from '../../../platform/ui/settings.ts';
import type { LessonSession } from '../../lesson/lesson-session.ts';
import '../../lesson/lesson.css';
import { markdown } from '../../lesson/markdown.ts';
import { showSolution } from '../../lesson/solution-dialog.ts';
import { checkList, verdictView } from '../../lesson/verdict-view.ts';
import { local } from '../../pack-library/pack-library.ts';
import './answer.css';

/** The verdict as the learner sees it, but with no celebration. */
export function teachersVerdict(lesson: LessonSession): unknown {
  if (isForTeacher(lesson.verdict?.failure)) return nothing;
  return lesson.verdict?.passed ? notice('success', t(overviewText.passes)) : verdictView(lesson);
}

/** What a teacher needs beside a learner's answer: the checks, the task and the solution. */
export function aboutTheStep(lesson: LessonSession): unknown {
  const { step, work, view } = lesson;
  const tryIt = (text: string, language: Language): void =>
    work.runner.start({ ...work.surroundings, text, language });
  return html`${checkList(lesson)}
    <details>
      <summary>${t(lessonText.task)}</summary>
      ${guard([locale.value], () => markdown(local(step.text), tryIt))}
    </details>
    ${view.background?.(lesson)}
    ${view.lacksSolution?.(lesson) ? nothing : html`<div>${button(t(lessonText.solution), () => showSolution(lesson), { icon: Eye })}</div>`}`;
}
