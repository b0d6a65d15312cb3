import { readTable } from '../../../steps/class-table/model/read-table.ts';
import { EMPTY_TABLE, type ClassTable } from '../../../steps/class-table/model/table.ts';
import type { Content } from '../../../platform/storage/work.ts';
import type { WorkSession } from '../../../workbench/work-session.ts';

const tables = new WeakMap<object, ClassTable>();

/** The same answer gives the very same table, so that only what has changed is drawn again. */
export function tableOf({ answer }: Content): ClassTable {
  if (typeof answer !== 'object' || answer === null) return EMPTY_TABLE;
  const table = tables.get(answer) ?? readTable(answer);
  tables.set(answer, table);
  return table;
}

export function saveTable(session: WorkSession, table: ClassTable): void {
  tables.set(table, table);
  session.change({ answer: table });
}
