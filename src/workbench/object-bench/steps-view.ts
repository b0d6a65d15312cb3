import { html, nothing } from 'lit';
import { X } from 'lucide';
import { BENCH_LIMITS, type BenchStep } from '../../language/object-bench/steps.ts';
import { highlight } from '../../platform/ui/highlight.ts';
import { iconButton, notice, withCode } from '../../platform/ui/parts.ts';
import { t, tell } from '../../platform/ui/settings.ts';
import type { Outcome } from '../../runs/object-bench/protocol.ts';
import { problemCard } from '../stage/problem-card.ts';
import type { ObjectBench } from './object-bench.ts';
import { objectBenchText as text } from './words.ts';

function endingOf(outcome: Outcome, { session }: ObjectBench, code: string): unknown {
  switch (outcome.status) {
    case 'done': {
      const { value, makes } = outcome;
      const saysNothing = makes || (value.text === 'Aucun' && /^[^("]*=/.test(code));
      return saysNothing ? nothing : html`<p class="object-result">→ ${highlight(value.text)}</p>`;
    }
    case 'failed': {
      const { problem, isInCode } = outcome;
      if (isInCode) return problemCard(problem, problem.file ? undefined : session);
      const { what, advice } = problem;
      return notice('error', html`<b>${withCode(tell(what))}</b> ${advice && withCode(tell(advice))}`);
    }
    case 'unending':
      return notice('error', t(text.unending, { most: BENCH_LIMITS.answers }));
    case 'lacks':
      return notice('warning', withCode(t(text.lacks, { name: outcome.name })));
    case 'asks':
      return html`<p class="muted">${t(text.asks)}</p>`;
    case 'held':
      return html`<p class="muted">${t(text.held)}</p>`;
  }
}

function traceOf(outcome: Outcome): unknown {
  if (!('printed' in outcome)) return nothing;
  const { printed, morePrinted: count, answers } = outcome;
  return [
    answers.length > 0
      ? html`<p class="muted">
          ${t(text.answered, { answers: answers.map((answer) => answer.text).join(' · ') })}
        </p>`
      : nothing,
    printed.length > 0 ? html`<pre>${printed.join('\n')}</pre>` : nothing,
    count > 0 ? html`<p class="muted">${t(text.morePrinted, { count })}</p>` : nothing,
  ];
}

/** One step of the recording, with what became of it. */
export function stepView(bench: ObjectBench, step: BenchStep, index: number, remove: () => void): unknown {
  const outcome = bench.outcomeOf(step);
  return html`<li data-status=${outcome?.status ?? nothing}>
    <span class="object-step-number" aria-hidden="true">${index + 1}</span>
    <div class="grow">
      <p class="object-step-code">${highlight(step.code)}</p>
      ${outcome && [traceOf(outcome), endingOf(outcome, bench, step.code)]}
    </div>
    ${iconButton(X, t(text.removeStep, { number: index + 1 }), remove)}
  </li>`;
}
