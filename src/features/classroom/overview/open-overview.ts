import { html } from 'lit';
import { renameAddress } from '../../../platform/ui/address.ts';
import './ap-overview-page.ts';
import { overview } from './overview.ts';
import type { Page } from '../../../platform/ui/page.ts';

/** The overview, its grades, or the answer of one of its files to one step. */
export async function openOverview(...address: (string | undefined)[]): Promise<Page> {
  const [fileNumber, stepId] = address;
  if (fileNumber && !overview.marking) {
    await overview.refresh();
    await overview.whenRead();
  }
  const { marking } = overview;
  if (fileNumber === 'grades' && marking?.files.length)
    return (await import('./open-file-grades.ts')).openFileGrades(marking, address.slice(1));
  const row = marking?.rows.find(({ handIn }) => String(handIn.number) === fileNumber);
  const step = marking?.pack.steps.find(({ id }) => id === stepId);
  if (marking && step && row?.handIn.cells.length)
    return (await import('./open-answer.ts')).openAnswer(marking.pack, row, step);
  // An answer's address means nothing once the overview has been emptied.
  if (fileNumber) renameAddress('class');
  await overview.refresh();
  return { render: () => html`<ap-overview-page></ap-overview-page>` };
}
