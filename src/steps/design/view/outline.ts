import { html, nothing, type TemplateResult } from 'lit';
import { CornerDownRight } from 'lucide';
import { functionsNamedIn } from '../model/names.ts';
import { designText, sketchText as text } from '../words/design.ts';
import { icon } from '../../../platform/ui/parts.ts';
import { t } from '../../../platform/ui/settings.ts';
import { addButton, deleteButton, field, isEnter, moveButtons } from './fields.ts';
import type { List } from './list.ts';

/** Numbered lines that behave as in an editor: Enter starts one, Backspace ends an empty one, Alt with an arrow moves one. */
export function outline(list: List<string>, example: string, owner?: number): TemplateResult {
  const { functions } = list.host.design;
  const line = (step: string, index: number): TemplateResult => {
    const row = t(designText.step, { number: index + 1 });
    const called = functionsNamedIn(step, functions).filter((at) => at !== owner);
    const onKey = (event: KeyboardEvent): void => {
      const direction = ({ ArrowUp: -1, ArrowDown: 1 } as const)[event.key];
      const isErasing = event.key === 'Backspace' && !step && !event.repeat && list.items.length > 1;
      if (isEnter(event)) list.insert(index + 1);
      else if (event.altKey && direction) list.move(index, direction);
      else if (isErasing) list.remove(index, row);
      else return;
      event.preventDefault();
    };
    return html`<li data-row="${list.id} ${index}" @keydown=${onKey}>
      <div class="design-line">
        <span class="step-number" aria-hidden="true">${index + 1}</span>
        ${field({ label: row, value: step, example: index === 0 ? example : undefined, set: (typed) => list.set(index, typed) })}
        <span class="step-tools">${moveButtons(list, index, row)}${deleteButton(list, index, row)}</span>
      </div>
      ${
        called.length > 0
          ? html`<p class="step-calls small">
              ${icon(CornerDownRight)} ${t(text.uses)}
              ${called.map((at) => html`<code>${functions[at]?.name}</code> `)}
            </p>`
          : nothing
      }
    </li>`;
  };
  return html`<div class="outline">
    <ol class="plain-list">
      ${list.items.map(line)}
    </ol>
    ${addButton(list, t(text.addStep), 'quiet')}
  </div>`;
}
