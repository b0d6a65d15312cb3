import { html, nothing, type ReactiveElement } from 'lit';
import { ZoomIn, ZoomOut } from 'lucide';
import { widthOf, type GridMap } from '../../maps/grid.ts';
import { iconButton } from '../../platform/ui/parts.ts';
import { t } from '../../platform/ui/settings.ts';
import type { ApLedScreen } from '../stage/ap-led-screen.ts';
import { mapText } from './words/maps.ts';

/** So many tiles across are easy to aim at. */
const TILES_IN_VIEW = 32;
/** Phones draw no wider canvas. */
const WIDEST_CANVAS = 4096;

/** Enlarges a big map inside its editor's easel, which then scrolls. */
export class MapZoom {
  private factor = 1;

  constructor(private readonly host: ReactiveElement) {}

  private get easel(): HTMLElement | null {
    return this.host.querySelector('.easel');
  }

  /** The buttons, where the map has a use for them. A smaller map than the last may lessen the zoom. */
  render(map: GridMap): unknown {
    const tiles = Math.max(widthOf(map), map.length);
    while (this.factor > 1 && tiles / this.factor <= TILES_IN_VIEW / 2) this.factor /= 2;
    const { factor, host } = this;
    host.classList.toggle('zoomed', factor > 1);
    host.style.setProperty('--zoom', String(factor));
    if (tiles <= TILES_IN_VIEW) return nothing;
    const fits = (this.easel?.offsetWidth ?? 0) * devicePixelRatio * factor * 2 <= WIDEST_CANVAS;
    return html`${iconButton(ZoomOut, t(mapText.zoomOut), () => this.scale(0.5), { disabled: factor === 1, repeats: true })}
    ${iconButton(ZoomIn, t(mapText.zoomIn), () => this.scale(2), { disabled: !fits || tiles / factor <= TILES_IN_VIEW, repeats: true })}`;
  }

  /** Keeps the keyboard's tile in the middle. It waits for the frame in which that has moved. */
  followCursor(): void {
    requestAnimationFrame(() => {
      const { easel } = this;
      const screen = easel?.querySelector<ApLedScreen>('ap-led-screen');
      if (!easel || !screen?.cursor) return;
      const { x, y } = screen.positionOf(screen.cursor);
      const { left, top, width, height } = easel.getBoundingClientRect();
      easel.scrollBy(x - left - width / 2, y - top - height / 2);
    });
  }

  /** What is in the middle stays there. */
  private async scale(by: number): Promise<void> {
    const { easel, host } = this;
    if (!easel) return;
    const half = easel.clientWidth / 2;
    const [x, y] = [easel.scrollLeft + half, easel.scrollTop + half];
    this.factor *= by;
    host.requestUpdate();
    await host.updateComplete;
    easel.scrollTo(x * by - half, y * by - half);
  }
}
