import { html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { CircleAlert, Download, Eraser, FilePlus2, GraduationCap, Inbox } from 'lucide';
import { appText } from '../../../platform/ui/words/app.ts';
import { overviewText } from '../words/overview.ts';
import { classCsv } from '../marking/class-csv.ts';
import type { ClassMarking } from '../marking/class-marking.ts';
import { allCells, countOf } from '../marking/describe.ts';
import { fileNameFor } from '../../../platform/files/file-name.ts';
import { toast } from '../../../platform/ui/ap-toasts.ts';
import { attempt, explainError } from '../../../platform/ui/dialog.ts';
import { ApElement } from '../../../platform/ui/element.ts';
import { download, pickFiles } from '../../../platform/ui/files.ts';
import { button, emptyState, icon, loading, notice, valueOf, withCode } from '../../../platform/ui/parts.ts';
import { local } from '../../pack-library/pack-library.ts';
import '../../pack-library/packs.css';
import { href, setTitle } from '../../../platform/ui/address.ts';
import { locale, t } from '../../../platform/ui/settings.ts';
import { watch } from '../../../platform/ui/signal.ts';
import { practiceSwitch } from '../grid/ap-learner-grid.ts';
import { legend } from '../grid/cell-view.ts';
import { ask } from '../teacher/ask-dialog.ts';
import { hasMarks } from './kept-marks.ts';
import { failuresView, gridView } from './results-view.ts';
import './overview.css';
import { overview } from './overview.ts';
import { bestChoiceFor, type PackChoice } from './pack-choices.ts';

function addFiles(files: Promise<File[]> | File[]): Promise<void> {
  return attempt(async () => overview.add(await files));
}

function addButton(look: string): unknown {
  return button(t(overviewText.addFiles), () => addFiles(pickFiles({ multiple: true })), {
    icon: FilePlus2,
    look,
  });
}

function nameOf({ title, cover, isDraft }: PackChoice): string {
  const name = t(overviewText.packVersion, { title: local(title), version: cover.version });
  return isDraft ? t(overviewText.draft, { title: name }) : name;
}

function packWarning(): unknown {
  const { missingPack, currentChoice, choices } = overview;
  if (missingPack) return notice('warning', withCode(t(overviewText.missingPack, { id: missingPack })));
  if (currentChoice?.hasChanged) return notice('warning', t(overviewText.changedDraft));
  const best = currentChoice && bestChoiceFor(choices, currentChoice.cover.id);
  if (!best || best.cover.version <= currentChoice.cover.version) return nothing;
  return notice('warning', t(overviewText.higherVersion, { name: nameOf(best) }));
}

function keepingNote(): unknown {
  if (overview.keeping === 'failed') return notice('warning', t(overviewText.notKept));
  return html`<p class="muted small">
    ${t(overview.keeping === 'kept' ? overviewText.kept : overviewText.keeping)}
  </p>`;
}

function packChooser(): unknown {
  return html`<label class="row overview-pack"
    ><b>${t(overviewText.pack)}</b>
    <select class="field" @change=${(event: Event) => overview.chooseByHand(valueOf(event))}>
      ${overview.choices.map(
        (choice) =>
          html`<option value=${choice.id} .selected=${live(choice.id === overview.chosen)}>
            ${nameOf(choice)}
          </option>`,
      )}
    </select></label
  >`;
}

function tools({ pack, rows }: ClassMarking): unknown {
  const name = fileNameFor(`${t(overviewText.title)} - ${local(pack.title)}`, '.csv');
  const save = (): void => download(name, classCsv(pack, rows, locale.value), 'text/csv');
  const clear = (): Promise<void> =>
    attempt(async () =>
      toast(t(overviewText.cleared), { label: t(appText.undo), act: await overview.clear() }),
    );
  // Files can be added again, but an evening's marking cannot.
  const question = { title: t(overviewText.clear), warning: t(overviewText.marksGoToo), isDangerous: true };
  return [
    button(t(overviewText.clear), () => (hasMarks() ? ask(question, clear) : clear()), {
      icon: Eraser,
      look: 'quiet',
    }),
    addButton(''),
    html`<a class="button" href=${href('class', 'grades')}
      >${icon(GraduationCap)}${t(overviewText.grades)}</a
    >`,
    button(t(overviewText.exportCsv), save, { icon: Download, look: 'primary', disabled: overview.isBusy }),
  ];
}

function progress({ rows, files, unreadFiles }: ClassMarking): unknown {
  const cells = allCells(rows);
  const left = countOf(cells, 'unchecked');
  const [words, count, undone] =
    unreadFiles > 0
      ? [overviewText.reading, files.length, unreadFiles]
      : [overviewText.checking, cells.length - countOf(cells, 'not-started'), left];
  const ending = undone > 0 ? overviewText.unfinished : overviewText.done;
  const bar = html`<span>${t(words, { done: count - undone, count })}</span>
    <progress max=${count || 1} value=${count - undone} aria-label=${t(overviewText.progress)}></progress>
    ${overview.isBusy ? button(t(overviewText.cancel), () => overview.cancel()) : button(t(overviewText.goOn), () => overview.goOn())}`;
  const showsBar = overview.isBusy || undone > 0;
  return html`<div class="row small overview-progress ${showsBar ? 'with-bar' : ''}">
    <b role="status">${overview.isBusy ? nothing : t(ending)}</b>${showsBar ? bar : nothing}
  </div>`;
}

/** Who is stuck where, from the files that a class handed in. */
@customElement('ap-overview-page')
export class ApOverviewPage extends ApElement {
  @state() private isDraggedOver = false;
  private readonly visited = overview.visited;

  constructor() {
    super();
    watch(this, () => overview);
    overview.visited = undefined;
  }

  override render(): unknown {
    const { marking } = overview;
    setTitle(t(overviewText.title));
    return html`<div
      class="overview ${this.isDraggedOver ? 'is-dragged-over' : ''}"
      @dragover=${this.drag}
      @dragleave=${this.drag}
      @drop=${this.drag}
    >
      <div class="page-head">
        <h1>${t(overviewText.title)}</h1>
        ${packChooser()}
        ${marking?.files.length ? html`<span class="muted small">${t(overviewText.markedAgainst, { version: marking.pack.version })}</span>` : nothing}
        ${marking?.files.length ? tools(marking) : nothing}
      </div>
      ${packWarning()}
      ${overview.unfinished ? notice('warning', t(overviewText.leftOut, { names: overview.unfinished })) : nothing}
      ${marking?.files.length ? keepingNote() : nothing} ${this.renderBody(marking)}
    </div>`;
  }

  private renderBody(marking?: ClassMarking): unknown {
    if (overview.error)
      return html`<div role="alert">${emptyState(CircleAlert, explainError(overview.error))}</div>`;
    if (!marking) return loading();
    if (marking.files.length === 0) {
      const ways = [
        addButton('large primary'),
        html`<p class="muted small">${t(overviewText.howToHandIn)}</p>`,
      ];
      return html`<div class="overview-drop">${emptyState(Inbox, t(overviewText.dropHere), ways)}</div>`;
    }
    return html`<div class="overview-results">
      <div class="card grid-sheet">
        ${gridView(marking, this.visited)}
        <div class="row grid-foot">${legend(practiceSwitch(marking.pack))}${progress(marking)}</div>
      </div>
      ${failuresView(marking)}
    </div>`;
  }

  private drag(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    this.isDraggedOver = event.type === 'dragover';
    if (event.type === 'drop') void addFiles([...event.dataTransfer.files]);
  }
}
