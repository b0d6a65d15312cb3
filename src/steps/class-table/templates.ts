import type { ClassTable } from './model/table.ts';
import { textIn, type Pack } from '../../packs/pack.ts';
import type { Locale } from '../../platform/i18n/locale.ts';
import { classTableStep, type ClassTablePack } from './kind.ts';
import { tableOfFile } from './class-file.ts';
import { wordFiller } from '../../packs/exercise.ts';

/** A table from which a project can start. */
export interface Template {
  readonly title: string;
  readonly description: string;
  readonly table: ClassTable;
}

export function templatesOf(pack: Pack, locale: Locale): Template[] {
  const { templates } = pack.byKind[classTableStep.name]?.packFields as ClassTablePack;
  return templates.map(({ title, description, table }) => ({
    title: textIn(title, locale),
    description: textIn(description, locale),
    table: tableOfFile(table, wordFiller(pack.words, locale)),
  }));
}
