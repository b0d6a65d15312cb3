import { html } from 'lit';
import { wantsLine, type Question } from '../../../sandbox/driver.ts';
import { LIMITS } from '../../../sandbox/limits.ts';
import type { BenchAnswer } from '../../language/object-bench/steps.ts';
import { button } from '../../platform/ui/parts.ts';
import { t } from '../../platform/ui/settings.ts';
import { objectBenchText as text } from './words.ts';

export function questionView(question: Question, answer: (given: BenchAnswer) => void): unknown {
  const send = (event: Event): void => {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    answer({ text: form.querySelector('input')?.value ?? '' });
    form.reset();
  };
  const line = html`<form class="object-line-form" @submit=${send}>
    <input
      class="field grow"
      aria-label=${question.text || t(text.answer)}
      maxlength=${LIMITS.typedLength}
      autocomplete="off"
    />
    <button class="button primary">${t(text.answer)}</button>
  </form>`;
  const choices = html`<div class="row">
    ${question.choices.map((choice, index) => button(choice, () => answer({ text: choice, rank: index + 1 })))}
  </div>`;
  return html`<div class="object-question" role="group" aria-label=${question.text}>
    <h3>${question.text}</h3>
    ${wantsLine(question) ? line : choices}
  </div>`;
}
