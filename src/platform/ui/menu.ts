import { html, type TemplateResult } from 'lit';
import { Ellipsis, type IconNode } from 'lucide';
import { button, iconButton } from './parts.ts';

export interface MenuItem {
  readonly label: string;
  readonly icon: IconNode;
  readonly act: () => unknown;
}

/** A button that opens a short list of further buttons. */
export function menu(label: string, items: readonly MenuItem[], shape: IconNode = Ellipsis): TemplateResult {
  const open = ({ currentTarget }: MouseEvent): void => {
    const opener = currentTarget as HTMLElement;
    const list = opener.nextElementSibling as HTMLElement;
    const { top, bottom, right } = opener.getBoundingClientRect();
    list.showPopover();
    list.style.left = `${Math.max(8, right - list.offsetWidth)}px`;
    list.style.top = `${bottom + list.offsetHeight + 8 < innerHeight ? bottom + 4 : Math.max(8, top - list.offsetHeight - 4)}px`;
    list.querySelector('button')?.focus();
  };
  const choose = (item: MenuItem) => (event: MouseEvent) => {
    (event.currentTarget as HTMLElement).parentElement?.hidePopover();
    item.act();
  };
  return html`${iconButton(shape, label, open)}
    <div class="menu" popover role="group" aria-label=${label} @keydown=${moveFocus}>
      ${items.map((item) => button(item.label, choose(item), { icon: item.icon, look: 'quiet' }))}
    </div>`;
}

function moveFocus(event: KeyboardEvent): void {
  const item = event.target as HTMLElement;
  const next = { ArrowDown: item.nextElementSibling, ArrowUp: item.previousElementSibling }[event.key];
  if (next === undefined) return;
  event.preventDefault();
  (next as HTMLElement | null)?.focus();
}
