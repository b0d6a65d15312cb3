import { html } from 'lit';
import '../../workbench/painter/ap-screen-painter.ts';
import './view.css';
import '../kit/without-screen.css';
import type { Lesson, StepView } from '../kit/step-view.ts';
import { predictionField, type PredictSettings } from './kind.ts';
import { withCode, valueOf } from '../../platform/ui/parts.ts';
import { t, tell } from '../../platform/ui/settings.ts';
import { predictText } from './words.ts';
import { screenToRows, blankScreen } from '../../../sandbox/screen.ts';
import { highlight } from '../../platform/ui/highlight.ts';
import { screenComparison } from '../../workbench/stage/screen-comparison.ts';

function answerForm(lesson: Lesson<PredictSettings>, check: () => unknown): unknown {
  const { work, exercise } = lesson;
  const answer = predictionField.read(work.content);
  const { value } = exercise.settings.ask;
  const onKey = ({ key }: KeyboardEvent): void => void (key === 'Enter' && check());
  const field = html`<label class="labelled"
    ><span>${withCode(t(predictText.predictValue, { value: value ?? '' }))}</span>
    <span class="row equation"
      ><code aria-hidden="true">${value} =</code
      ><input
        class="field code"
        maxlength="1000"
        autocomplete="off"
        autocapitalize="off"
        .value=${answer}
        @input=${(event: Event) => work.change(predictionField.write(valueOf(event)))}
        @keydown=${onKey} /></span
  ></label>`;
  const painter = html`<b>${t(predictText.predictScreen)}</b>
    <ap-screen-painter
      .rows=${answer ? answer.split('\n') : screenToRows(blankScreen())}
      @change=${({ detail }: CustomEvent<string[]>) => work.change(predictionField.write(detail.join('\n')))}
    ></ap-screen-painter>`;
  return html`<div class="pane-scroll prediction">
    <pre>${highlight(exercise.solution.source.trim())}</pre>
    <div class="stack">${value === undefined ? painter : field}</div>
  </div>`;
}

export const view: StepView<PredictSettings> = {
  hasEditor: false,
  runsWithCheck: false,
  work: answerForm,
  // Running the program before answering would give the answer away.
  textToRun: ({ hasTried, exercise }) => (hasTried ? exercise.solution.source : undefined),
  isSolutionNarrow: true,

  async solution(lesson) {
    const { value } = lesson.exercise.settings.ask;
    const right = await lesson.rightAnswer();
    if (typeof right !== 'string') return tell(right.what);
    if (value !== undefined) return html`<pre>${value} = ${right}</pre>`;
    const answer = predictionField.read(lesson.work.content);
    return screenComparison(right.split('\n'), answer ? answer.split('\n') : undefined);
  },
};
