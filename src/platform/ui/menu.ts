import { html, type TemplateResult } from 'lit';
import { Ellipsis, type IconNode } from 'lucide';
import { button, iconButton } from './parts.ts';

export interface MenuItem {
  readonly label: string;
  readonly icon: IconNode;
  readonly act: () => unknown;
}

const GAP = 4;
const WINDOW_MARGIN = 8;

/**
 * A button that opens a short list of further buttons. The list is a modal dialog, which in old browsers is the only
 * thing that stands above every pane. It also closes on Esc, and gives the focus back.
 */
export function menu(label: string, items: readonly MenuItem[], shape: IconNode = Ellipsis): TemplateResult {
  const choose = (item: MenuItem) => (event: MouseEvent) => {
    (event.currentTarget as HTMLElement).closest('dialog')?.close();
    item.act();
  };
  return html`${iconButton(shape, label, open)}
    <dialog class="menu" aria-label=${label} @click=${closeFromOutside} @keydown=${onKey}>
      <div role="group" aria-label=${label}>
        ${items.map((item) => button(item.label, choose(item), { icon: item.icon, look: 'quiet' }))}
      </div>
    </dialog>`;
}

function open({ currentTarget }: MouseEvent): void {
  const opener = currentTarget as HTMLElement;
  const list = opener.nextElementSibling as HTMLDialogElement;
  const { top, bottom, right } = opener.getBoundingClientRect();
  list.showModal();
  const fitsBelow = bottom + list.offsetHeight + WINDOW_MARGIN < innerHeight;
  const listTop = fitsBelow ? bottom + GAP : top - list.offsetHeight - GAP;
  list.style.left = `${Math.max(WINDOW_MARGIN, right - list.offsetWidth)}px`;
  list.style.top = `${Math.max(WINDOW_MARGIN, listTop)}px`;
}

/** A click on the backdrop comes as one on the dialog itself. */
function closeFromOutside({ target, currentTarget }: MouseEvent): void {
  if (target === currentTarget) (target as HTMLDialogElement).close();
}

function onKey(event: KeyboardEvent): void {
  const list = event.currentTarget as HTMLDialogElement;
  const buttons = [...list.querySelectorAll('button')];
  const at = buttons.indexOf(event.target as HTMLButtonElement);
  const tabsTo = event.shiftKey ? at - 1 : at + 1;
  const next = { ArrowDown: at + 1, ArrowUp: at - 1, Home: 0, End: -1, Tab: tabsTo }[event.key];
  if (next === undefined) return;
  event.preventDefault();
  if (event.key === 'Tab' && !buttons[next]) list.close();
  else buttons.at(next % buttons.length)?.focus();
}
