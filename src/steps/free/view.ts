import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import './view.css';
import '../kit/without-screen.css';
import { textIn } from '../../packs/pack.ts';
import { notice, valueOf, withCode } from '../../platform/ui/parts.ts';
import { locale, t } from '../../platform/ui/settings.ts';
import type { Lesson, StepView } from '../kit/step-view.ts';
import { textAnswerField } from '../kit/text-answer.ts';
import type { FreeSettings } from './kind.ts';
import { freeText } from './view-words.ts';

const MOST_CHARACTERS = 10_000;

function answerBox({ work }: Lesson<FreeSettings>): unknown {
  const answer = textAnswerField.read(work.content);
  // A disabled box would be grey, and would show only the start of a long answer.
  if (work.isReadOnly)
    return html`<div class="pane-scroll">
      <p class="free-words ${answer ? '' : 'muted'}">${answer || t(freeText.nothingWritten)}</p>
    </div>`;
  const length = { count: answer.length, most: MOST_CHARACTERS };
  return html`<div class="pane-scroll stack free-answer">
    <label class="labelled"
      ><span>${t(freeText.answer)}</span>
      <textarea
        class="field"
        maxlength=${MOST_CHARACTERS}
        .value=${live(answer)}
        @input=${(event: Event) => work.change(textAnswerField.write(valueOf(event)))}
      ></textarea>
    </label>
    <p class="muted small">${t(freeText.length, length)}</p>
    <div role="alert">
      ${length.count >= length.most ? notice('warning', t(freeText.isFull, length)) : nothing}
    </div>
  </div>`;
}

function sampleOf({ exercise }: Lesson<FreeSettings>): string {
  return textIn(exercise.settings.sample ?? '', locale.value).trim();
}

function sampleView(lesson: Lesson<FreeSettings>): unknown {
  const sample = sampleOf(lesson);
  if (!sample) return nothing;
  return html`<div>
    <b>${t(freeText.sample)}</b>
    <p class="free-words">${withCode(sample)}</p>
  </div>`;
}

export const view: StepView<FreeSettings> = {
  hasEditor: false,
  runsWithCheck: false,
  checkLabel: freeText.done,
  work: answerBox,
  textToRun: () => undefined,
  isSolutionNarrow: true,
  lacksSolution: (lesson) => !sampleOf(lesson),
  solution: (lesson) => Promise.resolve(sampleView(lesson)),
  background: sampleView,
};
