import { ref } from 'lit/directives/ref.js';
import { html } from 'lit';
import './solution.css';
import type { Lesson } from '../kit/step-view.ts';
import { highlight } from '../../platform/ui/highlight.ts';
import { createDiff } from '../../workbench/editor/create-diff.ts';
import { t } from '../../platform/ui/settings.ts';
import { solutionText } from '../kit/words/solution.ts';
import { explainError } from '../../platform/ui/dialog.ts';
import { isWorthMarking } from './compare-lines.ts';

const TOO_NARROW_FOR_TWO = '(max-width: 40rem)';

function listing(heading: string, source: string): unknown {
  return html`<div class="stack">
    <h3>${heading}</h3>
    <pre class="lone-solution" tabindex="0">${highlight(source.trim())}</pre>
  </div>`;
}

export function codeDiff({ work, exercise }: Lesson): unknown {
  if (matchMedia(TOO_NARROW_FOR_TWO).matches)
    return html`<pre class="lone-solution" tabindex="0">${highlight(exercise.solution.source.trim())}</pre>`;
  if (!isWorthMarking(work.content.source, exercise.solution.source)) {
    return html`<div class="two-listings">
      ${listing(t(solutionText.myAttempt), work.content.source)}
      ${listing(t(solutionText.oneSolution), exercise.solution.source)}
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
