import { EditorView } from '@codemirror/view';
import './keyboard-room.css';

/** With less than this left above the keyboard, the page round the editor makes way. */
const CRAMPED_HEIGHT = 576;

/**
 * Keeps the editor above an on-screen keyboard. Returns the function that stops it.
 * Losing the focus changes nothing by itself: that would move a button from under the finger that is pressing it.
 */
export function makeRoomForKeyboard(editor: HTMLElement, afterwards: () => void): () => void {
  const root = document.documentElement;
  const listening = new AbortController();
  let isInCharge = false;

  const set = (height?: number): void => {
    isInCharge = height !== undefined;
    root.classList.toggle('keyboard-cramps', height !== undefined && height < CRAMPED_HEIGHT);
    root.style.height = height === undefined ? '' : `${height}px`;
  };
  const fit = (): void => {
    const isTyping = editor.contains(document.activeElement) && matchMedia('(pointer: coarse)').matches;
    if (!isTyping || !visualViewport) return isInCharge ? set() : undefined;
    const { height, scale } = visualViewport;
    set(Math.round(height * scale));
    // Safari keeps the page's height under a keyboard, and slides the page up instead.
    if (scale === 1) scrollTo(0, 0);
    afterwards();
  };

  const options = { signal: listening.signal };
  visualViewport?.addEventListener('resize', fit, options);
  // Captured, so that the page is whole again before the button acts.
  addEventListener('click', fit, { ...options, capture: true });
  addEventListener('keyup', () => editor.contains(document.activeElement) || fit(), options);
  return () => {
    listening.abort();
    if (isInCharge) set();
  };
}

/** Scrolls to a caret that matters when the editor gets shorter, as when a keyboard opens. Returns the function that stops it. */
export function keepCaretInView(view: EditorView, matters: () => boolean): () => void {
  let height = 0;
  const resizing = new ResizeObserver(() => {
    const hasShrunk = view.scrollDOM.clientHeight < height;
    height = view.scrollDOM.clientHeight;
    if (hasShrunk && matters())
      view.dispatch({ effects: EditorView.scrollIntoView(view.state.selection.main.head) });
  });
  resizing.observe(view.scrollDOM);
  return () => resizing.disconnect();
}
