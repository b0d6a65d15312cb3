import { html } from 'lit';
import { ClipboardPaste, Download, FileSpreadsheet, Printer, Upload } from 'lucide';
import { toCsv, toMarkdown, toMermaid } from '../model/export.ts';
import { svgWithCsv } from '../model/svg-metadata.ts';
import type { ClassRow, ClassTable } from '../model/table.ts';
import { classEditorText as text } from '../words/class-editor.ts';
import { summaryText } from '../../design/words/design-summary.ts';
import { fileNameFor } from '../../../platform/files/file-name.ts';
import { decodeTextFile } from '../../../platform/files/text-file.ts';
import { attempt, showDialog } from '../../../platform/ui/dialog.ts';
import { bytesOf, download, pickFiles } from '../../../platform/ui/files.ts';
import { menu } from '../../../platform/ui/menu.ts';
import { locale, t } from '../../../platform/ui/settings.ts';
import { drawDiagram } from './draw-diagram.ts';
import { printTable } from './table-view.ts';
import { TEXT_FILE_BYTES } from '../../../platform/files/limits.ts';

type UseRows = (rows: readonly ClassRow[]) => void;

const FORMATS: readonly {
  format: string;
  ending: string;
  write: (table: ClassTable) => string | Promise<string>;
}[] = [
  { format: 'CSV', ending: 'csv', write: (table) => toCsv(table, locale.value) },
  { format: 'Markdown', ending: 'md', write: (table) => toMarkdown(table, locale.value) },
  { format: 'Mermaid', ending: 'mmd', write: toMermaid },
  {
    format: 'SVG',
    ending: 'svg',
    write: async (table) => svgWithCsv(await drawDiagram(table), toCsv(table, locale.value)),
  },
];

type Rows = readonly ClassRow[] | undefined;

/** Nothing, when the learner gives up on being told what would be left out. */
async function rowsOfText(written: string): Promise<Rows> {
  return (await import('./import-dialog.ts')).confirmedRows(written);
}

export async function rowsOfFile(file: File): Promise<Rows> {
  return rowsOfText(await decodeTextFile(await bytesOf(file, TEXT_FILE_BYTES)));
}

export function importText(written: string, use: UseRows): Promise<void> {
  return attempt(async () => {
    const rows = await rowsOfText(written);
    if (rows) use(rows);
  });
}

/** Reading the clipboard needs https and a permission, so the learner pastes into a field. */
function askForRows(use: UseRows): void {
  showDialog(t(text.paste), (close) => {
    const submit = (event: SubmitEvent): void => {
      event.preventDefault();
      const { value } = (event.target as HTMLElement).querySelector('textarea') as HTMLTextAreaElement;
      close();
      void importText(value, use);
    };
    return html`<form class="stack" @submit=${submit}>
      <label class="labelled"
        >${t(text.pasteHere)}<textarea class="field code" rows="8" wrap="off" autofocus></textarea>
      </label>
      <div class="row">
        <span class="grow"></span><button class="button primary">${t(text.importing)}</button>
      </div>
    </form>`;
  });
}

export function importMenu(use: UseRows): unknown {
  const open = async (): Promise<void> => {
    const [file] = await pickFiles();
    const rows = file && (await rowsOfFile(file));
    if (rows) use(rows);
  };
  const items = [
    { label: t(text.paste), icon: ClipboardPaste, act: () => askForRows(use) },
    { label: t(text.openCsv), icon: FileSpreadsheet, act: () => attempt(open) },
  ];
  return menu(t(text.importing), items, Upload);
}

export function exportMenu(table: ClassTable, name: string): unknown {
  const files = FORMATS.map(({ format, ending, write }) => ({
    label: t(text.exportAs, { format }),
    icon: Download,
    act: () => attempt(async () => download(fileNameFor(name, ending), await write(table))),
  }));
  const print = {
    label: t(summaryText.print),
    icon: Printer,
    act: () => attempt(() => printTable(table, name)),
  };
  return menu(t(text.exporting), [...files, print], Download);
}
