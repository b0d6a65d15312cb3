import { html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { ListChecks, Upload } from 'lucide';
import { toast } from '../../../../platform/ui/ap-toasts.ts';
import { explainError, showDialog } from '../../../../platform/ui/dialog.ts';
import { ApElement } from '../../../../platform/ui/element.ts';
import { bytesOf, pickFiles } from '../../../../platform/ui/files.ts';
import { button, emptyState, notice, valueOf } from '../../../../platform/ui/parts.ts';
import { t } from '../../../../platform/ui/settings.ts';
import { CLASSROOM_LIMITS } from '../../api/limits.ts';
import { nameKey } from '../../api/names.ts';
import { presentLearners, type OpenClassroom } from '../open-classroom.ts';
import { namesText } from '../words/names.ts';
import { entriesOf, type Correction, type Entry } from './entries.ts';
import { guessLayout, type Layout } from './layout.ts';
import './names.css';
import { decodeListFile } from './read-file.ts';
import { LIST_LIMITS, readTable, type Table } from './read-table.ts';

const NO_LAYOUT: Layout = { firstRow: 0, columns: [] };

export function showNameList(classroom: OpenClassroom): void {
  showDialog(
    t(namesText.add),
    (close) => html`<ap-name-list class="stack" .classroom=${classroom} .close=${close}></ap-name-list>`,
    'wide',
  );
}

/** A pasted list, beside the names that were found in it. */
@customElement('ap-name-list')
export class ApNameList extends ApElement {
  @property({ attribute: false }) classroom!: OpenClassroom;
  @property({ attribute: false }) close!: () => void;
  @state() private text = '';
  @state() private table: Table = [];
  @state() private layout = NO_LAYOUT;
  @state() private corrections: ReadonlyMap<number, Correction> = new Map();
  @state() private problem?: string;
  private hasChosenColumns = false;

  protected override firstUpdated(): void {
    this.querySelector('textarea')?.focus();
  }

  override render(): unknown {
    const inClass = this.classroom.value.learners.map(({ name }) => name);
    const entries = entriesOf(this.table, this.layout, inClass, this.corrections);
    const names = entries.filter(({ isChosen }) => isChosen).map(({ addedAs }) => addedAs);
    const canAdd = names.length > 0 && entries.every(({ remark }) => remark !== 'bad-length');
    const label = names.length > 0 ? t(namesText.addCount, { count: names.length }) : t(namesText.add);
    return html`<p class="muted">${t(namesText.help)}</p>
      <div class="name-list">
        <div class="stack">
          <textarea
            class="field code"
            wrap="off"
            spellcheck="false"
            aria-label=${t(namesText.list)}
            .value=${live(this.text)}
            @input=${(event: Event) => this.read(valueOf(event))}
          ></textarea>
          ${this.renderColumns()}
        </div>
        <div class="name-preview">
          ${
            entries.length === 0
              ? emptyState(ListChecks, t(namesText.previewEmpty))
              : html`<ul class="plain-list" aria-label=${t(namesText.preview)}>
                  ${entries.map((entry, row) => this.renderEntry(entry, row))}
                </ul>`
          }
        </div>
      </div>
      <div role="alert">${this.problem && notice('error', this.problem)}</div>
      <div class="row">
        ${button(t(namesText.openFile), () => this.openFile(), { icon: Upload })}
        <p class="muted small name-summary">
          <b role="status">${this.summaryOf(entries)}</b> ${t(namesText.onlyNames)}
        </p>
        ${button(label, () => this.add(names), { look: 'primary', disabled: !canAdd })}
      </div>`;
  }

  private summaryOf(entries: readonly Entry[]): string {
    const leftOut = entries.filter(({ isChosen }) => !isChosen).length;
    const namesakes = entries.filter(({ remark }) => remark === 'namesake').length;
    return [
      leftOut > 0 ? `${t(namesText.leftOut, { count: leftOut })}.` : '',
      namesakes > 0 ? `${t(namesText.namesakes, { count: namesakes })}.` : '',
    ].join(' ');
  }

  private renderColumns(): unknown {
    const { header, firstRow, columns } = this.layout;
    const rows = this.table.slice(firstRow);
    const filled = Array.from({ length: Math.max(0, ...rows.map((row) => row.length)) }, (_, column) => ({
      column,
      sample: rows.find((row) => row[column])?.[column],
    })).filter(({ sample }) => sample);
    if (filled.length < 2 && columns.length === filled.length) return nothing;
    return html`<fieldset class="name-columns">
      <legend>${t(namesText.columns)}</legend>
      ${filled.map(
        ({ column, sample }) =>
          html`<label
            ><input
              type="checkbox"
              .checked=${live(columns.includes(column))}
              @change=${() => this.toggleColumn(column)}
            />
            <b>${header?.[column] || t(namesText.column, { number: column + 1 })}</b>
            <span class="muted">${sample}</span></label
          >`,
      )}
    </fieldset>`;
  }

  private renderEntry(entry: Entry, row: number): unknown {
    const number = row + 1;
    const remark = this.remarkOn(entry);
    const typed = this.corrections.get(row)?.name;
    return html`<li class=${entry.isChosen ? 'chosen' : ''}>
      <input
        type="checkbox"
        aria-label=${t(namesText.choose, { number })}
        .checked=${live(entry.isChosen)}
        @change=${() => this.correct(row, { isChosen: !entry.isChosen })}
      />
      <input
        class="field bare"
        aria-label=${t(namesText.nameInRow, { number })}
        aria-description=${remark ?? nothing}
        aria-invalid=${entry.remark === 'bad-length'}
        .value=${live(typed ?? entry.name)}
        @input=${(event: Event) => this.correct(row, { name: valueOf(event) })}
      />
      ${remark && html`<span class="small remark">${remark}</span>`}
    </li>`;
  }

  private remarkOn({ remark, addedAs }: Entry): string | undefined {
    if (remark === 'not-a-name') return t(namesText.notAName);
    if (remark === 'namesake') return t(namesText.namesake, { name: addedAs });
    if (remark === 'bad-length') return t(namesText.badLength, { count: CLASSROOM_LIMITS.nameLength });
    if (!remark) return undefined;
    const isPresent = presentLearners(this.classroom.value).some(
      ({ name }) => nameKey(name) === nameKey(addedAs),
    );
    return t(isPresent ? namesText.inClass : namesText.wasRemoved);
  }

  private read(text: string): void {
    const before = this.table;
    this.text = text;
    this.problem = undefined;
    try {
      this.table = readTable(text);
    } catch (error) {
      this.table = [];
      this.problem = explainError(error);
    }
    // One more name at the end of the list must not undo what was corrected above it.
    const isSame = (row: number): boolean => before[row]?.join('\t') === this.table[row]?.join('\t');
    this.corrections = new Map([...this.corrections].filter(([row]) => isSame(row)));
    const guess = guessLayout(this.table);
    const keepsColumns = this.hasChosenColumns && isSame(guess.firstRow);
    this.hasChosenColumns = keepsColumns;
    this.layout = keepsColumns ? { ...guess, columns: this.layout.columns } : guess;
  }

  private toggleColumn(column: number): void {
    const { columns } = this.layout;
    this.hasChosenColumns = true;
    this.layout = {
      ...this.layout,
      columns: columns.includes(column) ? columns.filter((other) => other !== column) : [...columns, column],
    };
  }

  private correct(row: number, correction: Correction): void {
    this.corrections = new Map(this.corrections).set(row, { ...this.corrections.get(row), ...correction });
  }

  private async openFile(): Promise<void> {
    const [file] = await pickFiles({ accept: '.csv,.tsv,.txt' });
    try {
      if (file) this.read(await decodeListFile(await bytesOf(file, LIST_LIMITS.bytes)));
    } catch (error) {
      this.problem = explainError(error);
    }
  }

  private async add(names: readonly string[]): Promise<void> {
    const { classroom } = this;
    try {
      await classroom.change('addLearners', { classroomId: classroom.value.id, names });
      this.close();
      toast(t(namesText.added, { count: presentLearners(classroom.value).length }));
    } catch (error) {
      this.problem = explainError(error);
    }
  }
}
