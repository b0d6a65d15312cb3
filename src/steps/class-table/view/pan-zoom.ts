import type { LitElement } from 'lit';

const SCALE = { least: 0.05, most: 2.5 };
export const ZOOM_STEP = 1.4;
/** How far the pointer may slip, in pixels, and still click. */
const SLIP = 4;
const WHEEL = { perPixel: 0.005, mostPixels: 50 };

/** Zooms the drawing in a scrolling frame, and lets the mouse drag it. A finger scrolls it as it does anything else. */
export class PanZoom {
  /** Without one, the drawing fits the frame. */
  scale?: number;
  /** The last press moved the drawing, and so was no click. */
  hasDragged = false;
  private grip?: { readonly x: number; readonly y: number; readonly left: number; readonly top: number };

  constructor(
    private readonly host: LitElement & { redraw(): void },
    private readonly parts: () => { frame: Element; drawing: Element; width: number } | undefined,
  ) {}

  /** What is at `about`, or else in the middle of the frame, stays there. */
  zoom(factor: number, about?: { clientX: number; clientY: number }): void {
    const parts = this.parts();
    if (!parts) return;
    const { frame, drawing, width } = parts;
    const [room, before] = [frame.getBoundingClientRect(), drawing.getBoundingClientRect()];
    const [x, y] = [about?.clientX ?? room.x + room.width / 2, about?.clientY ?? room.y + room.height / 2];
    this.scale = Math.max(SCALE.least, Math.min(SCALE.most, (before.width / width) * factor));
    this.host.redraw();
    const after = drawing.getBoundingClientRect();
    const grown = after.width / before.width;
    frame.scrollBy(after.x + (x - before.x) * grown - x, after.y + (y - before.y) * grown - y);
  }

  readonly onWheel = {
    passive: false,
    handleEvent: (event: WheelEvent): void => {
      // A pinch on a touchpad comes as the wheel with Ctrl.
      if (!event.ctrlKey && !event.metaKey) return;
      event.preventDefault();
      const pixels = Math.max(-WHEEL.mostPixels, Math.min(WHEEL.mostPixels, event.deltaY));
      this.zoom(Math.exp(-pixels * WHEEL.perPixel), event);
    },
  };

  readonly onPointerDown = ({ currentTarget, target, pointerType, button, x, y }: PointerEvent): void => {
    const { scrollLeft: left, scrollTop: top, clientWidth, clientHeight } = currentTarget as Element;
    const corner = (currentTarget as Element).getBoundingClientRect();
    const isOnScrollBar =
      target === currentTarget && (x - corner.x > clientWidth || y - corner.y > clientHeight);
    this.hasDragged = false;
    this.grip = pointerType === 'mouse' && button === 0 && !isOnScrollBar ? { x, y, left, top } : undefined;
  };

  readonly onPointerMove = ({ currentTarget, pointerId, buttons, x, y }: PointerEvent): void => {
    if (buttons !== 1) this.grip = undefined;
    const { grip } = this;
    if (!grip || (!this.hasDragged && Math.hypot(x - grip.x, y - grip.y) < SLIP)) return;
    const frame = currentTarget as Element;
    this.hasDragged = true;
    frame.setPointerCapture(pointerId);
    frame.scrollTo(grip.left + grip.x - x, grip.top + grip.y - y);
  };
}
