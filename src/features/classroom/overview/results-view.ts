import { html, nothing } from 'lit';
import { overviewText } from '../words/overview.ts';
import '../grid/ap-learner-grid.ts';
import type { GridRow } from '../grid/ap-learner-grid.ts';
import { failureGroups } from '../grid/failures-view.ts';
import type { ClassMarking } from '../marking/class-marking.ts';
import { commonFailures } from '../marking/common-failures.ts';
import { notesOn } from '../marking/describe.ts';
import type { RosterRow } from '../marking/roster.ts';
import type { Pack, Step } from '../../../packs/pack.ts';
import { href } from '../../../platform/ui/address.ts';
import { locale, t } from '../../../platform/ui/settings.ts';

export function answerAddress(fileNumber: number | string, step: Step): string {
  return href('class', String(fileNumber), step.id);
}

function gridRowOf(pack: Pack, row: RosterRow): GridRow {
  const { number, cells, refusal } = row.handIn;
  const notes = notesOn(locale.value, pack, row).join(' ');
  return { id: String(number), label: row.label, cells, notes, look: refusal && 'refused' };
}

export function gridView({ pack, rows }: ClassMarking, visited?: string): unknown {
  return html`<ap-learner-grid
    .pack=${pack}
    .rows=${rows.map((row) => gridRowOf(pack, row))}
    .addressOf=${answerAddress}
    .visited=${visited}
  ></ap-learner-grid>`;
}

export function failuresView({ pack, rows }: ClassMarking): unknown {
  const groups = commonFailures(pack, rows);
  return html`<section class="card overview-failures" aria-label=${t(overviewText.commonFailures)}>
    <h2>${t(overviewText.commonFailures)}</h2>
    ${groups.length === 0 ? html`<p class="muted">${t(overviewText.noFailures)}</p>` : nothing}
    ${failureGroups(groups, (row, step) => html`<a href=${answerAddress(row.handIn.number, step)}>${row.label}</a>`)}
  </section>`;
}
