import { html, nothing } from 'lit';
import { overviewText } from '../words/overview.ts';
import type { FailureGroup } from '../marking/common-failures.ts';
import { describeGroup } from '../marking/describe.ts';
import type { Step } from '../../../packs/pack.ts';
import { withCode } from '../../../platform/ui/parts.ts';
import { local } from '../../pack-library/pack-library.ts';
import { locale, t } from '../../../platform/ui/settings.ts';
import './failures.css';

const GROUPS_SHOWN = 6;

/** `link` leads to one learner's answer. */
export function failureGroups<Row>(
  groups: readonly FailureGroup<Row>[],
  link: (row: Row, step: Step) => unknown,
): unknown {
  const groupView = (group: FailureGroup<Row>): unknown => {
    const { step, stepLabel, check, rows } = group;
    return html`<article class="failure-group small">
      <div class="row">
        <h3 class="grow">${stepLabel}. ${withCode(local(step.title))}</h3>
        <b class="failure-count">${t(overviewText.learners, { count: rows.length })}</b>
      </div>
      ${check ? html`<b>${withCode(local(check))}</b>` : nothing}
      <p class="muted">${withCode(describeGroup(locale.value, group))}</p>
      <p class="row">${rows.map((row) => link(row, step))}</p>
    </article>`;
  };
  const shown = groups.slice(0, GROUPS_SHOWN).map(groupView);
  return html`${shown}${
    groups.length > GROUPS_SHOWN
      ? html`<details>
          <summary>${t(overviewText.moreFailures, { count: groups.length })}</summary>
          ${groups.slice(GROUPS_SHOWN).map(groupView)}
        </details>`
      : nothing
  }`;
}
