import { html, nothing } from 'lit';
import { ArrowDown, ArrowUp, ChevronDown, ChevronRight, Plus, Trash2 } from 'lucide';
import { formText } from '../words/forms.ts';
import { asFields } from '../../../packs/unknown-values.ts';
import { askText } from '../../../platform/ui/ask-text.ts';
import { button, icon, iconButton, withCode } from '../../../platform/ui/parts.ts';
import { t } from '../../../platform/ui/settings.ts';
import type { Control } from './controls.ts';
import type { Field } from './field.ts';
import { withoutAccents } from '../../../platform/accents.ts';

/** Controls for the fields of one record, by their names. */
export function form(controls: Readonly<Record<string, Control>>): Control {
  return (field) =>
    html`<div class="studio-form">
      ${Object.entries(controls).map(([name, control]) => control(field.at(name)))}
    </div>`;
}

/** What few teachers need, out of the way of the rest. */
export function rarely(control: Control, label = t(formText.more)): Control {
  return (field) =>
    html`<details class="studio-rarely">
      <summary>${label}</summary>
      ${control(field)}
    </details>`;
}

export function together(...controls: Control[]): Control {
  return (field) => controls.map((control) => control(field));
}

export function addButton(label: string, add: () => unknown): unknown {
  return html`<div>${button(label, add, { icon: Plus })}</div>`;
}

export function removeButton(name: string, remove: () => unknown): unknown {
  return iconButton(Trash2, t(formText.remove, { name }), remove);
}

export function moveButtons(name: string, index: number, count: number, move: (to: number) => void): unknown {
  return [
    iconButton(ArrowUp, t(formText.moveUp, { name }), () => move(index - 1), { disabled: index === 0 }),
    iconButton(ArrowDown, t(formText.moveDown, { name }), () => move(index + 1), {
      disabled: index === count - 1,
    }),
  ];
}

function entry(name: string, content: unknown, buttons: unknown): unknown {
  return html`<div class="studio-entry" role="group" aria-label=${name}>
    <div class="stack grow">${content}</div>
    <div class="studio-entry-tools">${buttons}</div>
  </div>`;
}

export interface ListOptions {
  readonly nameOf: (number: number) => string;
  readonly add: string;
  readonly first: unknown;
  readonly isOrdered?: boolean;
  readonly most?: number;
}

export function list(
  { nameOf, add, first, isOrdered, most = Infinity }: ListOptions,
  control: (name: string) => Control,
): Control {
  return (field) => {
    const one = (item: Field, index: number, all: Field[]): unknown => {
      const name = nameOf(index + 1);
      const moves = isOrdered ? moveButtons(name, index, all.length, (to) => field.move(index, to)) : nothing;
      return entry(name, control(name)(item), [moves, removeButton(name, () => field.remove(index))]);
    };
    return html`<div class="stack studio-wide">
      ${field.items.map(one)}${field.items.length < most ? addButton(add, () => field.add(first)) : nothing}
    </div>`;
  };
}

/** Values by name. A name is asked for once, and is kept to letters, digits and `_`. */
export function named(
  add: string,
  first: (typed: string) => unknown,
  control: (name: string) => Control,
): Control {
  return (field) => {
    const one = (name: string): unknown =>
      entry(
        name,
        control(name)(field.at(name)),
        removeButton(name, () => field.at(name).set(undefined)),
      );
    const create = (typed: string): void => {
      const added = field.at(withoutAccents(typed).replace(/\W/g, '_'));
      if (added.value === undefined) added.set(first(typed));
    };
    const ask = (): void => askText({ title: add, label: t(formText.name), value: '' }, create);
    return html`<div class="stack studio-wide">
      ${Object.keys(asFields(field.value)).map(one)}${addButton(add, ask)}
    </div>`;
  };
}

export interface Fold {
  readonly name: string;
  readonly heading: unknown;
  readonly isOpen: boolean;
  readonly toggle: () => void;
  readonly tools: unknown;
  /** Stands under the heading while it is closed. */
  readonly summary?: unknown;
  /** Called only while it is open, since it may hold an editor. */
  readonly content: () => unknown;
}

export function fold({ name, heading, isOpen, toggle, tools, summary, content }: Fold): unknown {
  return html`<div class="studio-fold" role="group" aria-label=${name}>
    <div class="studio-fold-head">
      <button type="button" class="studio-fold-title" aria-expanded=${isOpen} @click=${toggle}>
        ${icon(isOpen ? ChevronDown : ChevronRight)}${heading}
      </button>
      ${tools}
    </div>
    ${isOpen ? html`<div class="stack studio-fold-body">${content()}</div>` : nothing}
    ${!isOpen && summary ? html`<div class="studio-fold-summary">${summary}</div>` : nothing}
  </div>`;
}

export function section(title: string, help: string | undefined, content: unknown): unknown {
  return html`<section class="stack studio-section" aria-label=${title}>
    <div>
      <h2>${title}</h2>
      ${help && html`<p class="muted small">${withCode(help)}</p>`}
    </div>
    ${content}
  </section>`;
}
