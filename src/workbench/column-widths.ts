import { html, type LitElement, type TemplateResult } from 'lit';
import { workbenchText } from './words/workbench.ts';
import { recall, remember, t } from '../platform/ui/settings.ts';

type Column = 'side' | 'screen';

const PERCENT = { least: 16, most: 45, bothAtMost: 74, step: 2, usual: { side: 28, screen: 29 } };

/** The widths of the two outer columns, as shares of the window, and the dividers that change them. */
export class ColumnWidths {
  private readonly percent = { ...PERCENT.usual };

  constructor(private readonly host: LitElement) {
    for (const column of ['side', 'screen'] as const)
      this.fit(column, Number(recall(`width.${column}`)) || this.percent[column]);
  }

  get style(): Record<string, string> {
    return { '--side': `${this.percent.side}%`, '--screen': `${this.percent.screen}%` };
  }

  divider(column: Column): TemplateResult {
    const direction = column === 'side' ? 1 : -1;
    const onKey = ({ key }: KeyboardEvent): void => {
      const step = { ArrowLeft: -PERCENT.step, ArrowRight: PERCENT.step }[key];
      if (step) this.set(column, this.percent[column] + direction * step);
    };
    const grab = (event: PointerEvent): void => {
      event.preventDefault();
      (event.target as HTMLElement).setPointerCapture(event.pointerId);
    };
    const drag = ({ target, pointerId, clientX }: PointerEvent): void => {
      if (!(target as HTMLElement).hasPointerCapture(pointerId)) return;
      const fromLeft = (100 * clientX) / innerWidth;
      this.set(column, column === 'side' ? fromLeft : 100 - fromLeft);
    };
    return html`<div
      class="divider ${column}"
      role="separator"
      aria-orientation="vertical"
      tabindex="0"
      aria-label=${t(workbenchText.columnWidth)}
      aria-valuemin=${PERCENT.least}
      aria-valuemax=${PERCENT.most}
      aria-valuenow=${Math.round(this.percent[column])}
      @keydown=${onKey}
      @pointerdown=${grab}
      @pointermove=${drag}
      @dblclick=${() => this.set(column, PERCENT.usual[column])}
    ></div>`;
  }

  private fit(column: Column, percent: number): void {
    const other = this.percent[column === 'side' ? 'screen' : 'side'];
    this.percent[column] = Math.max(
      PERCENT.least,
      Math.min(PERCENT.most, PERCENT.bothAtMost - other, percent),
    );
  }

  private set(column: Column, percent: number): void {
    this.fit(column, percent);
    remember(`width.${column}`, String(this.percent[column]));
    this.host.requestUpdate();
  }
}
