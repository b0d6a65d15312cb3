import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { keyOfCharacter, NAMED_KEYS } from '../../../../sandbox/keys.ts';
import type { KeyPlan } from '../model/design.ts';
import { DESIGN_LIMITS } from '../model/limits.ts';
import { isBlank, plannedKey, plannedKeys } from '../model/rows.ts';
import { designFaultText } from '../words/design-faults.ts';
import { designText, interfaceText as text } from '../words/design.ts';
import { phrase } from '../../../platform/i18n/message.ts';
import { keyName } from '../../../workbench/stage/key-pad.ts';
import { keyOfStroke } from '../../../workbench/stage/keyboard.ts';
import { t } from '../../../platform/ui/settings.ts';
import { addButton, deleteButton, field, note, section, table } from './fields.ts';
import { listOf, type List, type ListHost } from './list.ts';

export function keysSection(host: ListHost): TemplateResult {
  const list = listOf(host, 'keys', { key: '', does: '' });
  const cells = ({ key, does }: KeyPlan, index: number, row: string): TemplateResult => {
    const isRepeated = plannedKeys({ keys: list.items.slice(0, index) }).includes(plannedKey(key) ?? '');
    return html`<div class="design-line">
        ${keyField(list, index, key)}
        ${field({ label: t(text.keyDoes), value: does, example: t(text.keyExample), set: (typed) => list.patch(index, { does: typed }) })}
        ${deleteButton(list, index, row)}
      </div>
      ${note(isRepeated ? phrase(designFaultText.takenKey) : undefined)}`;
  };
  return section(
    t(designText.keys),
    t(text.keysLead),
    html`${table(list, '', (number) => t(designText.key, { number }), cells)}
      <div class="row">${addButton(list, t(text.addKey))} ${namedKeys(list)}</div>`,
  );
}

/** Takes the key that is pressed in it, and hands the focus on. */
function keyField(list: List<KeyPlan>, index: number, key: string): TemplateResult {
  const choose = (event: Event, chosen: string): void => {
    list.patch(index, { key: chosen });
    if (chosen) ((event.target as HTMLElement).nextElementSibling as HTMLElement).focus();
  };
  const onKey = (event: KeyboardEvent): void => {
    const pressed = event.key === 'Backspace' || event.key === 'Delete' ? '' : keyOfStroke(event);
    if (pressed === undefined) return;
    event.preventDefault();
    choose(event, pressed);
  };
  // A phone's keyboard types without saying which key it was.
  const onInput = (event: InputEvent): void => {
    const typed = [...(event.data ?? '')].at(-1) ?? '';
    choose(event, plannedKey(keyOfCharacter(typed)) ?? '');
  };
  return html`<input
    class="field key-cap"
    aria-label=${t(text.pressKey)}
    placeholder=${t(text.press)}
    maxlength=${DESIGN_LIMITS.name}
    autocapitalize="off"
    autocomplete="off"
    spellcheck="false"
    .value=${live(keyName(plannedKey(key) ?? key))}
    @keydown=${onKey}
    @input=${onInput}
  />`;
}

/** For those who have no such keys to press. */
function namedKeys(list: List<KeyPlan>): unknown {
  const used = plannedKeys({ keys: list.items });
  const add = (key: string): void => {
    const blank = list.items.findIndex(isBlank);
    if (blank < 0) return list.insert(list.items.length, { key, does: '' }, 'textarea');
    list.patch(blank, { key });
    list.host.focusRow(list.id, blank, 'textarea');
  };
  return NAMED_KEYS.filter((key) => !list.isFull && !used.includes(key)).map(
    (key) =>
      html`<button
        type="button"
        class="key-cap"
        aria-label=${t(text.addNamedKey, { key: keyName(key) })}
        @click=${() => add(key)}
      >
        ${keyName(key)}
      </button>`,
  );
}
