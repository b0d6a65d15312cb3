import { classImportText as text } from '../words/class-import.ts';
import type { Phrase } from '../../../platform/i18n/message.ts';
import { refusal } from '../../../platform/i18n/user-error.ts';
import { classesOf } from './import-cells.ts';
import { columnsOf, leftOutColumns, type LeftOutColumn } from './import-columns.ts';
import { markdownSheet } from './import-markdown.ts';
import { readMermaid } from './import-mermaid.ts';
import { csvSheet } from './import-sheet.ts';
import { CLASS_LIMITS } from './limits.ts';
import { csvInSvg } from './svg-metadata.ts';
import type { ClassColumn, ClassRow } from './table.ts';

export interface Imported {
  readonly classes: readonly ClassRow[];
  readonly leftOut: readonly LeftOutColumn[];
  /** One for each row or cell that was passed over. */
  readonly notes: readonly Phrase[];
}

/** Texts that could be taken for a list of names. */
const OTHER_FORMATS: Readonly<Record<string, RegExp>> = {
  Mermaid: /^(?:(?:sequence|er|state)Diagram(?:-v2)?|(?:flowchart|graph) (?:TB|TD|BT|LR|RL));?$/m,
  PlantUML: /^@startuml/m,
  'XML / HTML': /^\s*<(?:\?xml|!doctype|svg|html|table|mxfile)\b/i,
  JSON: /^\s*(?:\[\s*)?\{\s*"/,
};

function readAny(source: string, assigned: ReadonlyMap<number, ClassColumn>): Imported {
  const markdown = markdownSheet(source);
  const diagram = markdown?.known ? undefined : readMermaid(source);
  if (diagram) return { ...diagram, leftOut: [] };
  const format = markdown
    ? undefined
    : Object.keys(OTHER_FORMATS).find((one) => OTHER_FORMATS[one]?.test(source));
  if (format) throw refusal(text.otherFormat, { format });
  const sheet = markdown ?? csvSheet(source);
  const columns = columnsOf(sheet, assigned);
  const { classes, notes } = classesOf(sheet, columns);
  return { classes, leftOut: leftOutColumns(sheet, columns), notes: [...(markdown?.notes ?? []), ...notes] };
}

/**
 * Reads rows of a spreadsheet, CSV, a Markdown table, a Mermaid class diagram, or an SVG that we exported. `assigned` says
 * what to make of columns that were left out. Throws a `UserError` that names the cause.
 */
export function importRows(given: string, assigned: ReadonlyMap<number, ClassColumn> = new Map()): Imported {
  if (given.length > CLASS_LIMITS.imported) throw refusal(text.tooLong, { most: CLASS_LIMITS.imported });
  const source = (csvInSvg(given) ?? given).replace(/^\uFEFF+/, '').replace(/\r\n?/g, '\n');
  // A spreadsheet may save thousands of empty rows after the last.
  const lines = source.split('\n');
  const count = lines.findLastIndex((line) => /[^\s;,]/.test(line)) + 1;
  const most = CLASS_LIMITS.importedLines;
  if (count > most) throw refusal(text.tooManyLines, { most });
  const imported = readAny(`${lines.slice(0, count).join('\n')}\n`, assigned);
  if (imported.classes.length === 0) throw refusal(text.noRows);
  return imported;
}
