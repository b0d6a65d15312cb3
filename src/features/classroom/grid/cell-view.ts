import { html, nothing } from 'lit';
import { Check, Dot, History, Hourglass, PenLine, X, type IconNode } from 'lucide';
import { cellText, overviewText } from '../words/overview.ts';
import { isPassedEarlier } from '../marking/describe.ts';
import type { MarkCell, CellState } from '../marking/hand-in.ts';
import { icon } from '../../../platform/ui/parts.ts';
import { t } from '../../../platform/ui/settings.ts';
import './cell-mark.css';

const SHAPES: Record<CellState, IconNode> = {
  passed: Check,
  failing: X,
  'not-started': Dot,
  unchecked: Hourglass,
  'by-teacher': PenLine,
};

/** `step` is for a column that stands for several. */
export function cellMark(cell: MarkCell, step?: string): unknown {
  const { state, hints, solutionSeen } = cell;
  const shape = isPassedEarlier(cell) ? History : SHAPES[state];
  return html`<span
    class="cell-mark ${state} ${solutionSeen ? 'solution-seen' : ''}"
    data-step=${step ?? nothing}
    aria-hidden="true"
    >${icon(shape)}${hints || nothing}</span
  >`;
}

/** `isLive`: the grid also shows which step each learner has open. `control` shares the legend's last line. */
export function legend(control: unknown, isLive = false): unknown {
  const entry = (label: string, cell: Partial<MarkCell>): unknown =>
    html`<li>${cellMark({ state: 'passed', hints: 0, solutionSeen: false, ...cell })}${label}</li>`;
  return html`<ul class="plain-list grid-legend small">
    ${(Object.keys(SHAPES) as CellState[]).map((state) => entry(t(cellText[state]), { state }))}
    ${entry(t(cellText.passedEarlier), { earlier: 0 })} ${entry(t(cellText.hintsUsed), { hints: 2 })}
    ${entry(t(cellText.solutionSeen), { solutionSeen: true })}
    ${isLive ? html`<li class="is-here">${cellMark({ state: 'not-started', hints: 0, solutionSeen: false })}${t(overviewText.openNow)}</li>` : nothing}
    ${control ? html`<li>${control}</li>` : nothing}
  </ul>`;
}
