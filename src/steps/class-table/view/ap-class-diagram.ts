import { html, nothing, type PropertyValues } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { styleMap } from 'lit/directives/style-map.js';
import { CircleAlert, List, Maximize2, Network, Scan, ZoomIn, ZoomOut } from 'lucide';
import type { Fitting } from '../model/diagram-fit.ts';
import { diagramOf } from '../model/diagram-model.ts';
import { namedRows } from '../model/relations.ts';
import { EMPTY_TABLE, type ClassTable } from '../model/table.ts';
import { classEditorText as text } from '../words/class-editor.ts';
import { showDialog } from '../../../platform/ui/dialog.ts';
import { ApElement } from '../../../platform/ui/element.ts';
import { emptyState, iconButton, loading } from '../../../platform/ui/parts.ts';
import { t } from '../../../platform/ui/settings.ts';
import { watch } from '../../../platform/ui/signal.ts';
import './diagram.css';
import { drawToFit, type Drawing } from './draw-diagram.ts';
import { NewestAnswer } from '../../../platform/ui/newest-answer.ts';
import { PanZoom, ZOOM_STEP } from './pan-zoom.ts';
import { RowSelection } from './selection.ts';

/** Rather than shrink further, a drawing scrolls. Names are in larger letters than members. */
const LEAST_SCALE = { names: 0.55, members: 0.75 };
/** A smaller change of the room, in pixels, is not worth a new layout. */
const ROOM_STEP = 20;

/** A click on a class closes the dialog, and shows its row. */
export function showDiagram(table: ClassTable, selection: RowSelection): void {
  showDialog(
    t(text.diagram),
    (close) =>
      html`<ap-class-diagram
        enlarged
        .table=${table}
        .selection=${selection}
        @pick=${close}
      ></ap-class-diagram>`,
    'uml-dialog',
  );
}

/** Draws a class table to fit its room, and follows it as it changes. Sends `pick` at a click on a class. */
@customElement('ap-class-diagram')
export class ApClassDiagram extends ApElement {
  @property({ attribute: false }) table = EMPTY_TABLE;
  @property({ attribute: false }) selection = new RowSelection();
  @property({ type: Boolean }) enlarged = false;
  /** What the user chose. Until then, the room decides. */
  @state() private withMembers?: boolean;
  /** The user asked to see all of the drawing, however small that makes it. */
  @state() private isWhole = false;
  @state() private roomWidth = 0;
  @state() private roomHeight = 0;

  private diagram = diagramOf(EMPTY_TABLE);
  private marked?: Element | null;
  private readonly resizing = new ResizeObserver(() => requestAnimationFrame(() => this.measure()));
  private readonly answer = new NewestAnswer(
    this,
    (): Fitting => ({
      diagram: this.diagram,
      room: { width: this.roomWidth, height: this.roomHeight },
      withMembers: this.withMembers,
    }),
    (fitting): Promise<Drawing | 'failed' | undefined> =>
      fitting.room.width > 0 && fitting.diagram.boxes.length > 0
        ? drawToFit(fitting).catch(() => 'failed' as const)
        : Promise.resolve(undefined),
    // Most keystrokes change nothing that is drawn.
    { keyOf: (fitting) => JSON.stringify(fitting) },
  );
  private readonly view = new PanZoom(this, () => {
    const [frame, drawing] = [this.querySelector('.uml-frame'), this.drawing];
    return frame && drawing ? { frame, drawing: drawing.svg, width: drawing.width } : undefined;
  });

  constructor() {
    super();
    watch(this, () => this.selection);
  }

  private get drawing(): Drawing | undefined {
    return this.answer.value === 'failed' ? undefined : this.answer.value;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.resizing.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.resizing.disconnect();
  }

  redraw(): void {
    this.requestUpdate();
    this.performUpdate();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('table')) this.diagram = diagramOf(this.table);
  }

  override render(): unknown {
    const { drawing, view } = this;
    const names = namedRows(this.table).map(({ name }) => name);
    if (names.length === 0) return emptyState(Network, t(text.diagramEmpty));
    if (this.answer.value === 'failed') return emptyState(CircleAlert, t(text.diagramFailed));
    if (!drawing) return this.roomWidth > 0 ? loading() : nothing;
    const { svg, width, height, hasMembers } = drawing;
    const size = {
      '--width': `${width}px`,
      '--ratio': width / height,
      '--least': this.isWhole ? 0 : LEAST_SCALE[hasMembers ? 'members' : 'names'],
      width: view.scale && `${width * view.scale}px`,
    };
    return html`<div
        class="uml-frame"
        role="img"
        tabindex="0"
        aria-label=${t(text.diagram)}
        aria-description=${names.join(', ')}
        @click=${this.onClick}
        @keydown=${this.onKey}
        @wheel=${view.onWheel}
        @pointerdown=${view.onPointerDown}
        @pointermove=${view.onPointerMove}
      >
        <div class="uml-drawing" style=${styleMap(size)}>${svg}</div>
      </div>
      <div class="uml-foot">
        <p class="muted">
          ${t(text.legend)
            .split(' · ')
            .map((part) => html`<span>${part}</span>`)}
        </p>
        <div>
          ${iconButton(List, t(text.members), () => this.showMembers(!hasMembers), { pressed: hasMembers })}
          ${iconButton(ZoomOut, t(text.zoomOut), () => view.zoom(1 / ZOOM_STEP), { repeats: true })}
          ${iconButton(ZoomIn, t(text.zoomIn), () => view.zoom(ZOOM_STEP), { repeats: true })}
          ${iconButton(Scan, t(text.fit), () => this.fit(true))}
          ${this.enlarged ? nothing : iconButton(Maximize2, t(text.enlarge), () => showDiagram(this.table, this.selection))}
        </div>
      </div>`;
  }

  /** Marks the selected class and its links, and brings it into view. */
  protected override updated(): void {
    const { table, selection } = this;
    const place = namedRows(table).findIndex((row) => row === table.classes[selection.row ?? -1]);
    const parts = `[data-box="${place}"], [data-ends~="${place}"]`;
    for (const part of this.querySelectorAll('.uml-drawing g'))
      part.classList.toggle('uml-selected', part.matches(parts));
    const box = this.querySelector(`[data-box="${place}"]`);
    if (box !== this.marked) box?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    this.marked = box;
  }

  private measure(): void {
    const stepped = (pixels: number): number => Math.max(1, Math.floor(pixels / ROOM_STEP)) * ROOM_STEP;
    const frame = this.querySelector<HTMLElement>('.uml-frame');
    this.roomWidth = this.offsetWidth && stepped((frame ?? this).offsetWidth);
    this.roomHeight = stepped((frame ?? this).offsetHeight);
  }

  private showMembers(withMembers: boolean): void {
    this.withMembers = withMembers;
    this.fit(false);
  }

  private fit(isWhole: boolean): void {
    this.isWhole = isWhole;
    this.view.scale = undefined;
    this.requestUpdate();
  }

  private onClick({ target }: MouseEvent): void {
    if (this.view.hasDragged) return;
    const place = (target as Element).closest<SVGElement>('[data-box]')?.dataset.box;
    const row = namedRows(this.table)[Number(place)];
    this.selection.pick(row && this.table.classes.indexOf(row));
    if (row) this.dispatchEvent(new Event('pick'));
  }

  private onKey({ key, ctrlKey, metaKey }: KeyboardEvent): void {
    if (ctrlKey || metaKey) return;
    const factor = { '+': ZOOM_STEP, '=': ZOOM_STEP, '-': 1 / ZOOM_STEP }[key];
    if (factor) this.view.zoom(factor);
    else if (key === '0') this.fit(true);
  }
}
