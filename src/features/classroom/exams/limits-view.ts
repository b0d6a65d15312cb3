import { html } from 'lit';
import { t } from '../../../platform/ui/settings.ts';
import { examListText } from './words/teacher.ts';

export function limitsView(): unknown {
  const { limits, keeps, otherTabs, cards, tasks, examples, late } = examListText;
  return html`<details class="exam-limits">
    <summary>${t(limits)}</summary>
    <p>${t(keeps)}</p>
    <ul>
      ${[otherTabs, cards, tasks, examples, late].map((limit) => html`<li>${t(limit)}</li>`)}
    </ul>
  </details>`;
}
