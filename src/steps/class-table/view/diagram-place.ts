import { html, nothing, type LitElement, type ReactiveController } from 'lit';
import { Network } from 'lucide';
import { classEditorText as text } from '../words/class-editor.ts';
import { iconButton } from '../../../platform/ui/parts.ts';
import { recall, remember, t } from '../../../platform/ui/settings.ts';
import './diagram-place.css';

/** Of the workbench's height. */
const PERCENT = { least: 20, most: 70, step: 5, usual: 36 };
/** In rem. */
const LEAST_WIDTH = { table: 36, diagram: 18, sideWithDiagram: 26 };

function withinLimits(percent: number): number {
  return Math.max(PERCENT.least, Math.min(PERCENT.most, percent));
}

/**
 * Shares a workbench between a table and its diagram. The table gets the width that its columns need, and the diagram
 * stands beside it if there is room, or else below. The style sheets act on the workbench's `data-diagram`.
 */
export class DiagramPlace implements ReactiveController {
  private workbench?: HTMLElement;
  private isHidden = recall('diagram.hidden') === 'true';
  private percent = withinLimits(Number(recall('diagram.height')) || PERCENT.usual);
  private placedFor?: number;
  /** Placing resizes the table, which must not happen while a change of size is being reported. */
  private readonly resizing = new ResizeObserver(() => requestAnimationFrame(() => this.place()));

  constructor(
    private readonly host: LitElement,
    /** In rem. */
    private readonly tableWidth: () => number,
  ) {
    host.addController(this);
  }

  get hasPane(): boolean {
    return this.workbench !== undefined;
  }

  hostConnected(): void {
    this.workbench = this.host.closest('ap-workbench') ?? undefined;
    this.resizing.observe(this.host);
  }

  hostUpdated(): void {
    if (this.placedFor !== this.tableWidth()) this.place();
  }

  hostDisconnected(): void {
    this.resizing.disconnect();
    this.workbench?.removeAttribute('data-diagram');
    this.workbench = undefined;
  }

  toggle(): unknown {
    if (!this.hasPane) return nothing;
    const flip = (): void => {
      this.isHidden = !this.isHidden;
      remember('diagram.hidden', String(this.isHidden));
      this.changed();
    };
    return iconButton(Network, t(text.showDiagram), flip, {
      pressed: !this.isHidden,
      look: 'quiet class-wide-only',
    });
  }

  divider(): unknown {
    const { workbench } = this;
    if (!workbench) return nothing;
    const onKey = ({ key }: KeyboardEvent): void => {
      const step = { ArrowUp: PERCENT.step, ArrowDown: -PERCENT.step }[key];
      if (step) this.setHeight(this.percent + step);
    };
    const grab = (event: PointerEvent): void => {
      event.preventDefault();
      (event.target as HTMLElement).setPointerCapture(event.pointerId);
    };
    const drag = ({ target, pointerId, clientY }: PointerEvent): void => {
      if (!(target as HTMLElement).hasPointerCapture(pointerId)) return;
      const { bottom, height } = workbench.getBoundingClientRect();
      this.setHeight((100 * (bottom - clientY)) / height - 1);
    };
    return html`<div
      class="class-divider"
      role="separator"
      tabindex="0"
      aria-label=${t(text.diagramHeight)}
      aria-valuemin=${PERCENT.least}
      aria-valuemax=${PERCENT.most}
      aria-valuenow=${Math.round(this.percent)}
      @keydown=${onKey}
      @pointerdown=${grab}
      @pointermove=${drag}
      @dblclick=${() => this.setHeight(PERCENT.usual)}
    ></div>`;
  }

  private setHeight(percent: number): void {
    this.percent = withinLimits(percent);
    remember('diagram.height', String(this.percent));
    this.changed();
  }

  private changed(): void {
    this.place();
    this.host.requestUpdate();
  }

  private place(): void {
    const { workbench } = this;
    if (!workbench) return;
    this.placedFor = this.tableWidth();
    const needed = Math.max(LEAST_WIDTH.table, this.placedFor);
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    const side = workbench.querySelector<HTMLElement>('.pane.side');
    const others = side?.querySelector('ap-class-diagram')
      ? LEAST_WIDTH.sideWithDiagram
      : LEAST_WIDTH.diagram + (side?.offsetWidth ?? 0) / rem;
    const place = workbench.offsetWidth / rem >= needed + others ? 'beside' : 'below';
    // In a copy that is only watched, the button that brings the diagram back is disabled.
    const isHidden = this.isHidden && !this.host.closest('fieldset:disabled');
    workbench.dataset.diagram = isHidden ? 'hidden' : place;
    workbench.style.setProperty('--table-width', `${needed}rem`);
    workbench.style.setProperty('--diagram-height', `${this.percent}%`);
  }
}
