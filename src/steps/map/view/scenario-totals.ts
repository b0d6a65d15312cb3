import { html, nothing } from 'lit';
import { Play, Square } from 'lucide';
import { comparisonText } from '../../../workbench/map/words/maps.ts';
import type { Message } from '../../../platform/i18n/message.ts';
import { workbenchText } from '../../../workbench/words/workbench.ts';
import { attempt } from '../../../platform/ui/dialog.ts';
import { button, notice, withCode } from '../../../platform/ui/parts.ts';
import { locale, t, tell } from '../../../platform/ui/settings.ts';
import { COMPARED_SEARCHES } from '../../../maps/compared-searches.ts';
import type { ScenarioRun, Totals } from './scenario-run.ts';

function table(run: ScenarioRun): unknown {
  const totals = COMPARED_SEARCHES.map((search) => run.totalsOf(search));
  const row = (label: Message, key: keyof Totals, format?: Intl.NumberFormatOptions): unknown =>
    html`<tr>
      <th scope="row">${t(label)}</th>
      ${totals.map((each) => html`<td>${each[key].toLocaleString(locale.value, format)}</td>`)}
    </tr>`;
  return html`<table class="scenario-totals">
    <tr>
      <td></td>
      ${COMPARED_SEARCHES.map((search) => html`<th scope="col">${t(comparisonText[search])}</th>`)}
    </tr>
    ${row(comparisonText.arrived, 'arrived')}${row(comparisonText.optimal, 'optimal')}
    ${row(comparisonText.excess, 'excess', { style: 'percent', maximumFractionDigits: 1 })}${row(comparisonText.looked, 'looked')}
  </table>`;
}

export function scenarioTotals(run: ScenarioRun, show: (index: number) => void): unknown {
  const [done, count] = [run.results.length, run.scenarios.length];
  const { firstMiss, isRunning, failure } = run;
  const toggle = (): unknown => (isRunning ? run.stop() : attempt(() => run.run()));
  return html`<div class="row wrapping">
      ${button(t(isRunning ? workbenchText.stop : comparisonText.runAll), toggle, { icon: isRunning ? Square : Play, look: isRunning ? '' : 'primary', disabled: done === count })}
      <progress class="grow" value=${done} max=${count} aria-label=${t(comparisonText.runAll)}></progress>
      <span>${t(comparisonText.done, { done, count })}</span>
      ${firstMiss >= 0 ? button(t(comparisonText.firstMiss), () => show(firstMiss)) : nothing}
    </div>
    ${failure && notice('error', withCode(tell(failure)))} ${done > 0 ? table(run) : nothing}`;
}
