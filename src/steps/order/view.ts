import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import { highlight } from '../../platform/ui/highlight.ts';
import { locale } from '../../platform/ui/settings.ts';
import type { StepView } from '../kit/step-view.ts';
import './ap-line-order.ts';
import type { OrderSettings } from './kind.ts';
import { piecesOf } from './lines.ts';

export const view: StepView<OrderSettings> = {
  hasEditor: false,
  runsWithCheck: true,
  work: ({ work, exercise }) =>
    html`<div class="pane-scroll">
      <ap-line-order
        .source=${live(work.content.source)}
        .pieces=${piecesOf(exercise, locale.value)}
        .language=${exercise.surroundings.language}
        .isReadOnly=${work.isReadOnly}
        .debugging=${work.debugging}
        @arrange=${({ detail }: CustomEvent<string>) => work.change({ source: detail })}
      ></ap-line-order>
    </div>`,
  textToRun: ({ work }) => work.content.source,
  goal: ({ exercise: { settings } }) => (settings.goal === false ? undefined : { keys: settings.goal }),
  isSolutionNarrow: true,
  solution: ({ exercise }) => Promise.resolve(html`<pre>${highlight(exercise.solution.source.trim())}</pre>`),
};
