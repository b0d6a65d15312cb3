import { html, nothing } from 'lit';
import type { PackSection } from '../../../packs/chapters.ts';
import type { Text } from '../../../packs/field-types.ts';
import type { Pack, Step } from '../../../packs/pack.ts';
import type { ChapterNotes } from '../../../packs/teacher-notes/read.ts';
import { practiceText } from '../../../packs/words/practice.ts';
import { stepLabels } from '../../../packs/step-labels.ts';
import type { Message } from '../../../platform/i18n/message.ts';
import { withCode } from '../../../platform/ui/parts.ts';
import { t } from '../../../platform/ui/settings.ts';
import { kindOf } from '../../../steps/kinds.ts';
import { markdown } from '../../lesson/markdown.ts';
import { local } from '../../pack-library/pack-library.ts';
import { planText } from '../words/material.ts';

type Span = readonly [from: number, to: number];

/** When the opening, the work and the ending take place. Nothing where the minutes do not add up. */
function spansOf(minutes: number, { showMinutes = 0, closeMinutes = 0 }: ChapterNotes): Span[] {
  const workEnd = minutes - closeMinutes;
  if (workEnd <= showMinutes) return [];
  return [
    [0, showMinutes],
    [showMinutes, workEnd],
    [workEnd, minutes],
  ];
}

function part(title: Message, content: unknown, [from, to]: Span = [0, 0]): unknown {
  return html`<section class="plan-part">
    <p class="muted small">${to > from ? t(planText.span, { from, to }) : nothing}</p>
    <div class="stack">
      <h3>${t(title)}</h3>
      ${content}
    </div>
  </section>`;
}

function note(title: Message, text: Text = '', span?: Span): unknown {
  return local(text) ? part(title, markdown(local(text)), span) : nothing;
}

function knownMistakes(steps: readonly Step[]): unknown {
  const one = ({ title, mistakes }: Step): unknown =>
    html`<b>${withCode(local(title))}</b>
      <ul>
        ${mistakes.map(({ message }) => html`<li>${withCode(local(message))}</li>`)}
      </ul>`;
  const withSome = steps.filter(({ mistakes }) => mistakes.length > 0);
  if (withSome.length === 0) return nothing;
  return html`<details class="small plan-mistakes">
    <summary>${t(planText.mistakes)}</summary>
    <div class="prose">${withSome.map(one)}</div>
  </details>`;
}

export function planView(
  pack: Pack,
  { chapter, start, end }: PackSection,
  notes: ChapterNotes,
  stepAddress: (stepId: string) => string,
): unknown {
  const steps = pack.steps.slice(start, end);
  const [opening, work, ending] = spansOf(chapter?.minutes ?? 0, notes);
  const labels = stepLabels(pack.steps);
  const row = (step: Step, index: number): unknown => {
    const { tag } = kindOf(step);
    return html`<li>
      ${labels[start + index]}. <a href=${stepAddress(step.id)}>${withCode(local(step.title))}</a>
      ${step.practice ? html`<span class="tag">${t(practiceText.tag)}</span>` : nothing}
      ${tag && html`<span class="tag">${t(tag)}</span>`}
    </li>`;
  };
  const stepList = html`<ol class="plain-list">
    ${steps.map(row)}
  </ol>`;
  return [
    note(planText.show, notes.show, opening),
    part(planText.work, [stepList, knownMistakes(steps)], work),
    note(planText.stumbles, notes.stumbles),
    note(planText.quick, notes.quick),
    note(planText.close, notes.close, ending),
  ];
}
