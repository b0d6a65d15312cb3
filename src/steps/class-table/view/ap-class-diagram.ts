import { html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { styleMap } from 'lit/directives/style-map.js';
import { CircleAlert, Maximize2, Network, ZoomIn, ZoomOut } from 'lucide';
import { EMPTY_TABLE, type ClassTable } from '../model/table.ts';
import { classEditorText as text } from '../words/class-editor.ts';
import { showDialog } from '../../../platform/ui/dialog.ts';
import { ApElement } from '../../../platform/ui/element.ts';
import { emptyState, iconButton, loading } from '../../../platform/ui/parts.ts';
import { t } from '../../../platform/ui/settings.ts';
import './diagram.css';
import { drawDiagram, svgElement } from './draw-diagram.ts';
import { NewestAnswer } from '../../../platform/ui/newest-answer.ts';

const ZOOM = { step: 1.4, most: 2.5 };

export function showDiagram(table: ClassTable): void {
  showDialog(
    t(text.diagram),
    () => html`<ap-class-diagram enlarged .table=${table}></ap-class-diagram>`,
    'uml-dialog',
  );
}

/** Draws a class table, and follows it as it changes. */
@customElement('ap-class-diagram')
export class ApClassDiagram extends ApElement {
  @property({ attribute: false }) table = EMPTY_TABLE;
  @property({ type: Boolean }) enlarged = false;
  /** Without one, the drawing fits the frame. */
  @state() private scale?: number;

  private readonly drawing = new NewestAnswer(
    this,
    () => this.table,
    (table) => drawDiagram(table).then(svgElement, () => 'failed' as const),
  );

  override render(): unknown {
    const svg = this.drawing.value;
    const names = this.table.classes.map(({ name }) => name.trim()).filter(Boolean);
    if (names.length === 0) return emptyState(Network, t(text.diagramEmpty));
    if (svg === 'failed') return emptyState(CircleAlert, t(text.diagramFailed));
    if (!svg) return loading();
    const { scale } = this;
    const [width, height] = [Number(svg.getAttribute('width')), Number(svg.getAttribute('height'))];
    const size = { '--width': `${width}px`, '--ratio': width / height, width: scale && `${width * scale}px` };
    const zoom = (factor: number) => (): void => {
      const shown = svg.getBoundingClientRect().width / width;
      this.scale = Math.max(0.05, Math.min(ZOOM.most, shown * factor));
    };
    return html`<div
        class="uml-frame"
        role="img"
        tabindex="0"
        aria-label=${t(text.diagram)}
        aria-description=${names.join(', ')}
      >
        <div class="uml-drawing" style=${styleMap(size)}>${svg}</div>
      </div>
      <div class="uml-foot">
        <p class="grow muted">${t(text.legend)}</p>
        ${iconButton(ZoomOut, t(text.zoomOut), zoom(1 / ZOOM.step), { repeats: true })}
        ${iconButton(ZoomIn, t(text.zoomIn), zoom(ZOOM.step), { repeats: true })}
        ${this.enlarged ? nothing : iconButton(Maximize2, t(text.enlarge), () => showDiagram(this.table))}
      </div>`;
  }
}
