// What a press does often puts another control under the pointer, or gives another one the focus: the next row, hint,
// step or question. So a double click, a double tap or a held Enter counts as one press, on every page.

const CONTROL = 'button, a[href], summary';
/** Marks a control, or a group of them, that is meant to be pressed again and again while the attribute keeps its value. */
const REPEATABLE = '[data-repeats]';
const DOUBLE_PRESS_MS = 400;
/** How far apart the two presses may land, in pixels. */
const REACH = { mouse: 4, finger: 24 };

interface Press {
  readonly time: number;
  readonly x: number;
  readonly y: number;
  readonly isMouse: boolean;
  readonly isOnControl: boolean;
  /** The value of `data-repeats`, on a control that has it. */
  readonly repeats?: string;
}

function closest({ target }: Event, selector: string): HTMLElement | null {
  return target instanceof Element ? target.closest(selector) : null;
}

function isWithin(event: Event, selector: string): boolean {
  return closest(event, selector) !== null;
}

function pressOf(event: PointerEvent): Press {
  return {
    time: event.timeStamp,
    x: event.clientX,
    y: event.clientY,
    isMouse: event.pointerType === 'mouse',
    isOnControl: isWithin(event, CONTROL),
    repeats: closest(event, REPEATABLE)?.dataset.repeats,
  };
}

function followsAtOnce(first: Press, second: Press): boolean {
  const distance = Math.hypot(second.x - first.x, second.y - first.y);
  const reach = second.isMouse ? REACH.mouse : REACH.finger;
  return second.time - first.time < DOUBLE_PRESS_MS && distance <= reach;
}

/** Away from controls, a second press selects a word or lights a point. */
function mayFollow(first: Press, second: Press): boolean {
  if (first.repeats !== undefined && first.repeats === second.repeats) return true;
  return !first.isOnControl && !second.isOnControl;
}

function ignore(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function ignoreDoublePresses(): void {
  /** The last press that counted. */
  let taken: Press | undefined;
  let current: Press | undefined;
  let isIgnored = false;

  const onPointerDown = (event: PointerEvent): void => {
    if (!isIgnored) taken = current;
    current = pressOf(event);
    isIgnored = !!taken && followsAtOnce(taken, current) && !mayFollow(taken, current);
    if (isIgnored) event.stopPropagation();
  };
  // Only this event has the system's count of clicks, which follows the user's own speed of double click.
  const onMouseDown = (event: MouseEvent): void => {
    if (taken && current?.isMouse) {
      const isRepeat = event.detail === 2 || (event.detail > 2 && followsAtOnce(taken, current));
      isIgnored = isRepeat && !mayFollow(taken, current);
    }
    if (isIgnored) ignore(event);
  };
  // A click made by the keyboard or by code has no count.
  const onClick = (event: MouseEvent): void => {
    if (isIgnored && event.detail > 0) ignore(event);
  };
  const onScrollStart = (): void => {
    current = undefined;
  };

  addEventListener('pointerdown', onPointerDown, true);
  addEventListener('pointercancel', onScrollStart, true);
  addEventListener('mousedown', onMouseDown, true);
  addEventListener('click', onClick, true);
  addEventListener('dblclick', onClick, true);
}

/** A held Enter goes on only where it began, and only in a text of many lines, a game or a repeatable control. */
function ignoreHeldEnter(): void {
  let firstTarget: EventTarget | null = null;

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter') return;
    if (!event.repeat) {
      firstTarget = event.target;
      return;
    }
    const isShortcut = event.ctrlKey || event.metaKey;
    const actsOnce = isWithin(event, `${CONTROL}, input`) && !isWithin(event, REPEATABLE);
    if (isShortcut || actsOnce || event.target !== firstTarget) ignore(event);
  };

  addEventListener('keydown', onKeyDown, true);
}

/** Call it once, as a page starts. */
export function ignoreRepeatedPresses(): void {
  ignoreDoublePresses();
  ignoreHeldEnter();
}
