import { html, nothing, type TemplateResult } from 'lit';
import { Wrench } from 'lucide';
import { playerText } from './words/player.ts';
import type { Problem } from '../../language/problem.ts';
import { icon, notice, withCode } from '../../platform/ui/parts.ts';
import { t, tell } from '../../platform/ui/settings.ts';

export interface ProblemActions {
  show(problem: Problem): void;
  canFix(problem: Problem): boolean;
  fix(problem: Problem): void;
  debug?(): unknown;
}

function fixButton(problem: Problem, actions?: ProblemActions): unknown {
  if (!problem.fix || !actions?.canFix(problem)) return nothing;
  return html`<button type="button" class="button fix" @click=${() => actions.fix(problem)}>
    ${icon(Wrench)}<span>${withCode(tell(problem.fix.title))}</span>
  </button>`;
}

/** `isTold` says that the text just above has said what is wrong. */
export function problemCard(problem: Problem, actions?: ProblemActions, isTold = false): TemplateResult {
  const { severity, file, line, what, advice, details } = problem;
  const place = file ? t(playerText.lineOfFile, { file, line }) : t(playerText.line, { line });
  return notice(
    severity,
    html`<p>
        ${actions ? html`<button type="button" class="place" @click=${() => actions.show(problem)}>${place}</button>` : html`<span>${place} ·</span>`}
        ${isTold ? nothing : html`<b>${withCode(tell(what))}</b>`} ${advice && withCode(tell(advice))}
      </p>
      ${fixButton(problem, actions)}
      ${
        details &&
        html`<details class="small">
          <summary>${t(playerText.details)}</summary>
          <code lang="en">${details}</code>
        </details>`
      }`,
  );
}
