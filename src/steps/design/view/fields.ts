import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { ArrowDown, ArrowUp, Plus, Trash2, TriangleAlert } from 'lucide';
import { DESIGN_LIMITS } from '../model/limits.ts';
import { isBlank, type DesignRow } from '../model/rows.ts';
import { designText } from '../words/design.ts';
import type { Phrase } from '../../../platform/i18n/message.ts';
import { button, icon, iconButton, valueOf, withCode } from '../../../platform/ui/parts.ts';
import { t, tell } from '../../../platform/ui/settings.ts';
import type { List } from './list.ts';

export interface FieldOptions {
  readonly label: string;
  readonly value: string;
  readonly set: (value: string) => void;
  readonly example?: string;
  /** Shown as code, on one line. */
  readonly isCode?: boolean;
  readonly most?: number;
  readonly fault?: Phrase;
}

/** A field without a visible label. Prose wraps, but holds no line breaks. */
export function field({
  label,
  value,
  set,
  example,
  isCode,
  most = DESIGN_LIMITS.text,
  fault,
}: FieldOptions): TemplateResult {
  const onInput = (event: Event): void => set(valueOf(event).replace(/[\r\n]/g, ' '));
  const hint = example ? t(designText.example, { example }) : nothing;
  if (isCode) {
    return html`<input
      class="field code"
      aria-label=${label}
      aria-invalid=${fault ? 'true' : nothing}
      aria-description=${fault ? tell(fault).replaceAll('`', '') : nothing}
      placeholder=${hint}
      maxlength=${most}
      autocapitalize="off"
      autocomplete="off"
      spellcheck="false"
      .value=${live(value)}
      @input=${onInput}
    />`;
  }
  return html`<textarea
    class="field"
    rows="1"
    aria-label=${label}
    placeholder=${hint}
    maxlength=${most}
    .value=${live(value)}
    @input=${onInput}
  ></textarea>`;
}

export function labelled(given: FieldOptions): TemplateResult {
  return html`<label class="labelled"><span>${given.label}</span>${field(given)}</label>`;
}

export function note(fault: Phrase | undefined): unknown {
  return (
    fault &&
    html`<p class="design-note small">${icon(TriangleAlert)}<span>${withCode(tell(fault))}</span></p>`
  );
}

export function section(title: string, lead: string, content: unknown): TemplateResult {
  return html`<section class="stack" aria-label=${title}>
    <div>
      <h2>${title}</h2>
      <p class="muted small">${lead}</p>
    </div>
    ${content}
  </section>`;
}

export function addButton<T extends DesignRow>(list: List<T>, label: string, look = ''): TemplateResult {
  return list.isFull
    ? html`<p class="muted small">${t(designText.full, { count: list.most })}</p>`
    : button(label, () => list.insert(), { icon: Plus, look: `add ${look}` });
}

export function deleteButton<T extends DesignRow>(list: List<T>, index: number, row: string): TemplateResult {
  const disabled = list.items.length === 1 && list.items.every(isBlank);
  return iconButton(Trash2, t(designText.delete, { row }), () => list.remove(index, row), { disabled });
}

export function moveButtons<T extends DesignRow>(list: List<T>, index: number, row: string): TemplateResult {
  const up = { look: 'quiet up', disabled: index === 0 };
  const down = { look: 'quiet down', disabled: index === list.items.length - 1 };
  return html`${iconButton(ArrowUp, t(designText.moveUp, { row }), () => list.move(index, -1, '.up'), up)}
  ${iconButton(ArrowDown, t(designText.moveDown, { row }), () => list.move(index, 1, '.down'), down)}`;
}

export function isEnter(event: KeyboardEvent): boolean {
  const isField = (event.target as HTMLElement).matches('input, textarea');
  return (
    isField &&
    event.key === 'Enter' &&
    !event.ctrlKey &&
    !event.metaKey &&
    !event.isComposing &&
    !event.defaultPrevented
  );
}

/** Enter goes on to the next field. After the last one it calls `atEnd`. */
export function enterMovesOn(atEnd: () => void = () => undefined): (event: KeyboardEvent) => void {
  return (event) => {
    if (!isEnter(event)) return;
    event.preventDefault();
    const fields = [...(event.currentTarget as HTMLElement).querySelectorAll<HTMLElement>('.field')];
    const next = fields[fields.indexOf(event.target as HTMLElement) + 1];
    if (next) next.focus();
    else atEnd();
  };
}

/** The rows of a table. Enter in its last field starts a new row. */
export function table<T extends DesignRow>(
  list: List<T>,
  look: string,
  nameOf: (number: number) => string,
  cells: (item: T, index: number, row: string) => unknown,
): TemplateResult {
  const addRow = (): void => void (isBlank(list.items.at(-1) ?? '') || list.insert());
  return html`<div class="design-rows" @keydown=${enterMovesOn(addRow)}>
    ${list.items.map(
      (item, index) =>
        html`<div class=${look} role="group" aria-label=${nameOf(index + 1)} data-row="${list.id} ${index}">
          ${cells(item, index, nameOf(index + 1))}
        </div>`,
    )}
  </div>`;
}
