import { columnText } from '../words/overview.ts';
import type { Locale } from '../../../platform/i18n/locale.ts';
import type { Pack } from '../../../packs/pack.ts';
import type { Scale } from '../../../packs/points.ts';
import { scoreColumns } from './score.ts';
import { writeCsv } from '../../../platform/files/csv.ts';
import { countOf, describeCell, notesOn, requiredCells, stepNames } from './describe.ts';
import type { RosterRow } from './roster.ts';

const COLUMNS = ['learner', 'file', 'handedIn', 'notes', 'passed', 'failing', 'hints', 'solutions'] as const;

/** Local time, in the one form that a spreadsheet of any language takes for a date. */
export function csvMoment(at: number): string {
  const local = new Date(at - new Date(at).getTimezoneOffset() * 60_000);
  return local.toISOString().slice(0, 16).replace('T', ' ');
}

export function classCsv(pack: Pack, rows: readonly RosterRow[], locale: Locale, scale?: Scale): string {
  const scores = scoreColumns(locale, pack, rows, scale);
  const head = [...COLUMNS.map((column) => columnText[column][locale]), ...stepNames(locale, pack)];
  const lineOf = (row: RosterRow): (string | number)[] => {
    const { file, exportedAt, cells } = row.handIn;
    const about = [
      row.label,
      file.name,
      exportedAt === undefined ? '' : csvMoment(exportedAt),
      notesOn(locale, pack, row).join(' '),
    ];
    // Blanks, since a zero would count in the class's average.
    if (cells.length === 0) return head.map((_, index) => about[index] ?? '');
    return [
      ...about,
      countOf(requiredCells(pack, cells), 'passed'),
      countOf(requiredCells(pack, cells), 'failing'),
      cells.reduce((sum, { hints }) => sum + hints, 0),
      cells.filter(({ solutionSeen }) => solutionSeen).length,
      ...cells.map((cell) => describeCell(locale, cell)),
    ];
  };
  const lines = rows.map((row) => [...lineOf(row), ...scores.map(({ read }) => read(row) ?? '')]);
  return writeCsv([[...head, ...scores.map(({ title }) => title)], ...lines], locale);
}
