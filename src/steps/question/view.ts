import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import './view.css';
import '../kit/without-screen.css';
import type { Text } from '../../packs/field-types.ts';
import { textIn } from '../../packs/pack.ts';
import { withCode } from '../../platform/ui/parts.ts';
import { locale, t } from '../../platform/ui/settings.ts';
import type { Lesson, StepView } from '../kit/step-view.ts';
import { textAnswerField } from '../kit/text-answer.ts';
import { answerFor, chosenIn, letterOf, type Choice } from './choices.ts';
import type { QuestionSettings } from './kind.ts';
import { questionText } from './view-words.ts';

function words(text: Text): unknown {
  return html`<span class="question-words">${withCode(textIn(text, locale.value).trim())}</span>`;
}

function choiceList({ pack, work, exercise }: Lesson<QuestionSettings>, check: () => unknown): unknown {
  const { choices } = exercise.settings;
  const chosen = chosenIn(choices, textAnswerField.read(work.content));
  const one = (choice: Choice, index: number): unknown => {
    // In one language for all, so that learners who chose alike have the same answer.
    const answer = answerFor(choice, index, pack.languages[0] ?? locale.value);
    return html`<label class="question-choice ${index === chosen ? 'is-chosen' : ''}">
      <input
        type="radio"
        name="choice"
        .checked=${live(index === chosen)}
        @change=${() => work.change(textAnswerField.write(answer))}
      /><b>${letterOf(index)}</b> ${words(choice.text)}
    </label>`;
  };
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    check();
  };
  // A form of its own keeps these radio buttons apart from those of another answer on the page.
  return html`<form class="pane-scroll" @keydown=${onKey}>
    <fieldset class="question-choices">
      <legend>${t(questionText.pickOne)}</legend>
      ${choices.map(one)}
    </fieldset>
  </form>`;
}

function rightChoice({ exercise }: Lesson<QuestionSettings>): unknown {
  const { choices } = exercise.settings;
  const index = choices.findIndex(({ right }) => right);
  const choice = choices[index];
  if (!choice) return nothing;
  return html`<p>${t(questionText.rightChoice)} <b>${letterOf(index)}.</b> ${words(choice.text)}</p>
    ${choice.explanation && html`<p>${words(choice.explanation)}</p>`}`;
}

export const view: StepView<QuestionSettings> = {
  hasEditor: false,
  runsWithCheck: false,
  work: choiceList,
  textToRun: () => undefined,
  isSolutionNarrow: true,
  solution: (lesson) => Promise.resolve(rightChoice(lesson)),
  background: rightChoice,
};
