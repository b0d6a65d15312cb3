import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Own, Render } from '../../../platform/ui/page.ts';
import './ap-grades-page.ts';
import './ap-marking-page.ts';
import './ap-sheets-page.ts';
import type { GradeSource } from './grade-source.ts';
import { Refreshed } from './refreshed.ts';

/** `place` is nothing, `step/<number>` or `sheets`. A learner's id may follow the last two. */
export async function openGrades(
  own: Own,
  source: GradeSource,
  place: readonly (string | undefined)[],
): Promise<Render> {
  const [view, ...rest] = place;
  if (view === 'step') {
    const stepNumber = Math.trunc(Number(rest[0])) || 0;
    const answers = await source.answers(stepNumber);
    return () =>
      keyed(
        answers,
        html`<ap-marking-page
          .source=${source}
          .answers=${answers}
          .stepNumber=${stepNumber}
          .learnerId=${rest[1]}
        ></ap-marking-page>`,
      );
  }
  if (view === 'sheets') {
    const sheets = own(
      await Refreshed.open(async () => (await source.sheets()).filter(({ id }) => id === (rest[0] ?? id))),
    );
    return () => keyed(sheets, html`<ap-sheets-page .source=${source} .sheets=${sheets}></ap-sheets-page>`);
  }
  const table = own(await Refreshed.open(() => source.table()));
  return () => html`<ap-grades-page .source=${source} .table=${table}></ap-grades-page>`;
}
