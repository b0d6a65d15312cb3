import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { vi } from 'vitest';

/** Every row of every table, as a line of text. */
export function rowsOf({ database }) {
  const tables = database.all("SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY name");
  return tables.flatMap(({ name }) =>
    database.all(`SELECT * FROM ${name} ORDER BY rowid`).map((row) => `${name} ${JSON.stringify(row)}`),
  );
}

/** Those of the texts that are anywhere in the bytes of a folder's files. */
export function foundIn(folder, texts) {
  const files = readdirSync(folder).map((name) => readFileSync(join(folder, name)));
  return texts.filter((text) => files.some((bytes) => bytes.includes(text)));
}

export function untilMarked({ marker, examMarker }) {
  return vi.waitUntil(() => marker.isIdle && examMarker.isIdle, { timeout: 100_000, interval: 5 });
}
