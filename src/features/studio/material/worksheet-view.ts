import { html, nothing } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import type { PackSection } from '../../../packs/chapters.ts';
import type { Pack, Step } from '../../../packs/pack.ts';
import { worthOf } from '../../../packs/points.ts';
import { withCode } from '../../../platform/ui/parts.ts';
import { practiceText } from '../../../packs/words/practice.ts';
import { stepLabels } from '../../../packs/step-labels.ts';
import { locale, t } from '../../../platform/ui/settings.ts';
import { exerciseOf } from '../../../steps/exercise.ts';
import { kindOf } from '../../../steps/kinds.ts';
import type { OnPaper } from '../../../steps/kit/step-form.ts';
import { prose, withNodes } from '../../lesson/markdown.ts';
import { local } from '../../pack-library/pack-library.ts';
import type { Forms } from '../forms.ts';
import { forPaper } from './on-paper.ts';
import { planText } from '../words/material.ts';

const ONLY_LINES: OnPaper = { lines: 6 };

export function nameLines(): unknown {
  const labels = [planText.name, planText.classroom, planText.date];
  return html`<div class="worksheet-names small">
    ${labels.map((label) => html`<span>${t(label)}</span>`)}
  </div>`;
}

/** Numbered as the screen is: x from the left, and y from the bottom. */
function emptyGrid(rows: readonly string[]): unknown {
  const columns = Array.from(rows[0] ?? '', (_, index) => index + 1);
  const row = (_: string, index: number): unknown =>
    html`<span>${rows.length - index}</span>${columns.map(() => html`<i></i>`)}`;
  return html`<div
    class="worksheet-grid"
    aria-hidden="true"
    style=${styleMap({ '--columns': columns.length + 1 })}
  >
    ${rows.map(row)}<span></span>${columns.map((x) => html`<span>${x}</span>`)}
  </div>`;
}

function hasPoints({ points, checks }: Step): boolean {
  return points !== undefined || checks.some((check) => check.points !== undefined);
}

/** The tasks, with room to answer. No hint, check, solution or note is on it. */
export function worksheetView(pack: Pack, { start, end }: PackSection, forms: Forms): unknown {
  const showsPoints = pack.steps.some(hasPoints);
  const labels = stepLabels(pack.steps);
  return pack.steps.slice(start, end).map((step, index) => {
    const { given, grid, lines } =
      forms.ofStep(kindOf(step)).onPaper?.(exerciseOf(pack, step, locale.value)) ?? ONLY_LINES;
    return html`<section class="stack worksheet-step">
      <div class="row">
        <h3 class="grow">${labels[start + index]}. ${withCode(local(step.title))}</h3>
        ${step.practice ? html`<span class="tag">${t(practiceText.tag)}</span>` : nothing}
        ${showsPoints && !step.practice ? html`<span class="tag">${t(planText.points, { count: worthOf(step) })}</span>` : nothing}
      </div>
      ${withNodes(local(step.text), (nodes) => prose(forPaper(nodes)))}
      <div class="worksheet-answer">
        ${given}${grid && emptyGrid(grid)}${Array.from({ length: lines }, () => html`<div class="worksheet-line"></div>`)}
      </div>
    </section>`;
  });
}
