import { ref } from 'lit/directives/ref.js';
import { html, nothing } from 'lit';
import './solution.css';
import type { Lesson } from '../kit/step-view.ts';
import { highlight } from '../../platform/ui/highlight.ts';
import { createDiff } from '../../workbench/editor/create-diff.ts';
import { t } from '../../platform/ui/settings.ts';
import { solutionText } from '../kit/words/solution.ts';
import { explainError } from '../../platform/ui/dialog.ts';
import { addedLines, isWorthMarking, placeToWork } from './compare-lines.ts';

const TOO_NARROW_FOR_TWO = '(max-width: 40rem)';

/** The lines that are shown above the one that a listing opens at. */
const LINES_ABOVE = 4;

/** A program that opens at the line with the index `place`. */
function listing(source: string, place: number, marked: readonly boolean[] = []): unknown {
  const open = (box?: Element): void => {
    requestAnimationFrame(() => {
      const line = box?.children[place - LINES_ABOVE];
      if (line instanceof HTMLElement) box?.scrollTo(0, line.offsetTop);
    });
  };
  const lines = source
    .trimEnd()
    .split('\n')
    .map((line, index) => html`<span class=${marked[index] ? 'added' : ''}>${highlight(`${line}\n`)}</span>`);
  return html`<pre class="lone-solution" tabindex="0" ${ref(open)}>${lines}</pre>`;
}

function plainSolution({ exercise }: Lesson): unknown {
  const added = addedLines(exercise.starter.source, exercise.solution.source);
  return html`${listing(exercise.solution.source, added.indexOf(true), added)}
  ${added.includes(true) ? html`<p class="muted small">${t(solutionText.addedLines)}</p>` : nothing}`;
}

export function codeDiff(lesson: Lesson): unknown {
  const { work, exercise } = lesson;
  const attempt = work.content.source;
  if (matchMedia(TOO_NARROW_FOR_TWO).matches) return plainSolution(lesson);
  if (!isWorthMarking(attempt, exercise.solution.source)) {
    const place = placeToWork(attempt, exercise.starter.source, exercise.solution.source, true) ?? 0;
    return html`<div class="two-listings">
      <div class="stack">
        <h3>${t(solutionText.myAttempt)}</h3>
        ${listing(attempt, place)}
      </div>
      <div class="stack">
        <h3>${t(solutionText.oneSolution)}</h3>
        ${plainSolution(lesson)}
      </div>
    </div>`;
  }
  const mount = async (host: HTMLElement): Promise<void> => {
    const diff = await createDiff(host, {
      original: work.content.source,
      modified: exercise.solution.source,
      language: exercise.surroundings.language ?? 'javascript',
      originalLabel: t(solutionText.myAttempt),
      modifiedLabel: t(solutionText.oneSolution),
    });
    if (host.isConnected) host.closest('dialog')?.addEventListener('close', () => diff.dispose());
    else diff.dispose();
  };
  const onHost = (host?: Element): void => {
    if (host instanceof HTMLElement)
      mount(host).catch((error: unknown) => {
        host.textContent = explainError(error);
      });
  };
  return html`<div class="diff-host" ${ref(onHost)}></div>`;
}
