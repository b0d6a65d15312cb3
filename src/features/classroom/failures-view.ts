import { html, nothing } from 'lit';
import { overviewText } from './words/overview.ts';
import type { ClassMarking } from './marking/class-marking.ts';
import { commonFailures, type FailureGroup } from './marking/common-failures.ts';
import { describeGroup } from './marking/describe.ts';
import { withCode } from '../../platform/ui/parts.ts';
import { local } from '../pack-library/pack-library.ts';
import { locale, t } from '../../platform/ui/settings.ts';
import { answerAddress } from './cell-view.ts';

const GROUPS_SHOWN = 6;

function groupView(group: FailureGroup): unknown {
  const { step, stepNumber, check, rows } = group;
  return html`<article class="overview-failure small">
    <div class="row">
      <h3 class="grow">${stepNumber}. ${withCode(local(step.title))}</h3>
      <b class="overview-count">${t(overviewText.learners, { count: rows.length })}</b>
    </div>
    ${check ? html`<b>${withCode(local(check))}</b>` : nothing}
    <p class="muted">${withCode(describeGroup(locale.value, group))}</p>
    <p class="row">${rows.map((row) => html`<a href=${answerAddress(row, step)}>${row.label}</a>`)}</p>
  </article>`;
}

export function failuresView({ pack, rows }: ClassMarking): unknown {
  const groups = commonFailures(pack, rows);
  const rest = html`<details>
    <summary>${t(overviewText.moreFailures, { count: groups.length })}</summary>
    ${groups.slice(GROUPS_SHOWN).map(groupView)}
  </details>`;
  return html`<section class="card overview-failures" aria-label=${t(overviewText.commonFailures)}>
    <h2>${t(overviewText.commonFailures)}</h2>
    ${groups.length === 0 ? html`<p class="muted">${t(overviewText.noFailures)}</p>` : nothing}
    ${groups.slice(0, GROUPS_SHOWN).map(groupView)} ${groups.length > GROUPS_SHOWN ? rest : nothing}
  </section>`;
}
