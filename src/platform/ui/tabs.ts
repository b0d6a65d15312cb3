import { html, type TemplateResult } from 'lit';
import type { IconNode } from 'lucide';
import { icon } from './parts.ts';

export interface Tab<Id extends string> {
  readonly id: Id;
  readonly label: string;
  readonly icon?: IconNode;
}

export function tabs<Id extends string>(
  all: readonly Tab<Id>[],
  current: Id,
  select: (id: Id) => void,
): TemplateResult {
  const onKey = (event: KeyboardEvent): void => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step) return;
    const index = (all.findIndex(({ id }) => id === current) + step + all.length) % all.length;
    ((event.currentTarget as HTMLElement).children[index] as HTMLElement).focus();
    select(all[index]?.id ?? current);
  };
  return html`<div class="tabs" role="tablist" @keydown=${onKey}>
    ${all.map(
      (tab) =>
        html`<button
          type="button"
          role="tab"
          aria-selected=${tab.id === current}
          tabindex=${tab.id === current ? 0 : -1}
          @click=${() => select(tab.id)}
        >
          ${tab.icon && icon(tab.icon)}${tab.label}
        </button>`,
    )}
  </div>`;
}
