import type { HandIn } from './hand-in.ts';
import { plainName } from '../../../platform/plain-text.ts';

/** One learner, or one refused file. */
export interface RosterRow {
  readonly handIn: HandIn;
  /** The learner's name, or else the file's, with a number where two rows have the same. */
  label: string;
  hasNamesake: boolean;
  /** The same learner's earlier files, which are not marked. */
  readonly older: HandIn[];
  /** A row of another name whose work has the same past: a shared computer, a copied file, or a name typed anew. */
  sharesWith?: RosterRow;
}

/** In a large class, two learners do start a step in the same millisecond. They do not do so twice. */
const TRACES_BEYOND_CHANCE = 2;

function listAt<T>(lists: Map<string, T[]>, key: string): T[] {
  const list = lists.get(key) ?? [];
  lists.set(key, list);
  return list;
}

function numberNamesakes(rows: readonly RosterRow[]): void {
  const byName = new Map<string, RosterRow[]>();
  for (const row of rows) listAt(byName, plainName(row.label)).push(row);
  for (const namesakes of byName.values()) {
    if (namesakes.length === 1) continue;
    namesakes.forEach((row, index) => {
      row.label += ` (${index + 1})`;
      row.hasNamesake = row.handIn.learnerName !== '';
    });
  }
}

/** Files with one name and a shared past are one learner's. Rows come by name, and refused files last. */
export function rosterOf(handIns: readonly HandIn[]): RosterRow[] {
  const rows: RosterRow[] = [];
  const byTrace = new Map<string, RosterRow[]>();
  const newestFirst = [...handIns].sort(
    (first, second) => (second.exportedAt ?? 0) - (first.exportedAt ?? 0),
  );
  for (const handIn of newestFirst) {
    const shared = new Map<RosterRow, number>();
    for (const row of handIn.traces.flatMap((trace) => byTrace.get(trace) ?? []))
      shared.set(row, (shared.get(row) ?? 0) + 1);
    const name = plainName(handIn.learnerName);
    const own = [...shared.keys()].find((row) => plainName(row.handIn.learnerName) === name);
    if (own) {
      own.older.push(handIn);
      continue;
    }
    const sharesWith = [...shared].find(([, count]) => count >= TRACES_BEYOND_CHANCE)?.[0];
    const row = {
      handIn,
      label: handIn.learnerName || handIn.file.name,
      hasNamesake: false,
      older: [],
      sharesWith,
    };
    if (sharesWith) sharesWith.sharesWith ??= row;
    for (const trace of handIn.traces) listAt(byTrace, trace).push(row);
    rows.push(row);
  }
  const { compare } = new Intl.Collator('ro', { numeric: true, sensitivity: 'base' });
  rows.sort(
    (first, second) =>
      Number(!!first.handIn.refusal) - Number(!!second.handIn.refusal) ||
      compare(first.label, second.label) ||
      first.handIn.number - second.handIn.number,
  );
  numberNamesakes(rows.filter(({ handIn }) => !handIn.refusal));
  return rows;
}
