import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import { Copy, Plus } from 'lucide';
import { LIMITS } from '../../../../sandbox/limits.ts';
import type { PaintedScreen } from '../model/design.ts';
import { DESIGN_LIMITS } from '../model/limits.ts';
import { blankRows, resizeRows, sizeOf, type Rows } from '../../../packs/painting.ts';
import { designText, interfaceText as text } from '../words/design.ts';
import { icon, iconButton, valueOf, withCode } from '../../../platform/ui/parts.ts';
import { ledPicture } from '../../../workbench/stage/led-picture.ts';
import { t } from '../../../platform/ui/settings.ts';
import '../../../workbench/painter/ap-screen-painter.ts';
import { deleteButton, enterMovesOn, field, labelled, note, section } from './fields.ts';
import { listOf, type List, type ListHost } from './list.ts';
import { keysFault, screenName } from './describe-screen.ts';
import './screens.css';

const BLANK: PaintedScreen = { name: '', rows: blankRows(), keys: '' };

export function screensSection(
  host: ListHost,
  chosen: number,
  choose: (index: number) => void,
): TemplateResult {
  const list = listOf(host, 'screens', BLANK);
  const index = Math.min(chosen, list.items.length - 1);
  const screen = list.items[index] ?? BLANK;
  const { width, height } = sizeOf(screen.rows);
  const add = (): void => list.insert(list.items.length, { ...BLANK, rows: blankRows(width, height) });
  const duplicate = (): void =>
    list.insert(index + 1, {
      ...screen,
      name: t(text.copyName, { name: screenName(screen, index) }).slice(0, DESIGN_LIMITS.name),
    });
  const paint = ({ detail: rows }: CustomEvent<Rows>): void => list.patch(index, { rows });
  return section(
    t(designText.screens),
    t(text.screensLead),
    html`<div class="thumbnails">
        ${list.items.map(
          (item, at) =>
            html`<button type="button" aria-pressed=${at === index} @click=${() => choose(at)}>
              ${ledPicture(item.rows)}<span>${screenName(item, at)}</span>
            </button>`,
        )}
        <button type="button" class="new" ?disabled=${list.isFull} @click=${add}>
          ${icon(Plus)}<span
            >${list.isFull ? t(designText.full, { count: list.most }) : t(text.addScreen)}</span
          >
        </button>
      </div>
      <div class="stack" data-row="${list.id} ${index}">
        <div class="design-line" @keydown=${enterMovesOn(() => host.focusRow(list.id, index, '.easel'))}>
          ${field({
            label: t(text.screenName),
            value: screen.name,
            example: t(text.screenExample),
            most: DESIGN_LIMITS.name,
            set: (name) => list.patch(index, { name }),
          })}
          ${iconButton(Copy, t(text.duplicate), duplicate, { disabled: list.isFull })}
          ${deleteButton(list, index, screenName(screen, index))}
        </div>
        ${keyed(`${index} of ${list.items.length}`, html`<ap-screen-painter .rows=${screen.rows} .allowsAny=${true} @change=${paint}></ap-screen-painter>`)}
        ${screenSettings(list, index, screen)}
      </div>`,
  );
}

function screenSettings(
  list: List<PaintedScreen>,
  index: number,
  { rows, keys }: PaintedScreen,
): TemplateResult {
  const size = sizeOf(rows);
  const side = (name: keyof typeof size): TemplateResult => {
    // Through the painter, so that its Undo brings back what a smaller size cut off.
    const resize = (event: Event): void => {
      const input = event.target as HTMLInputElement;
      const wanted = Math.round(Number(valueOf(event) || size[name]));
      const next = { ...size, [name]: Math.max(1, Math.min(LIMITS.screenSide, wanted)) };
      input.value = String(next[name]);
      input
        .closest('[data-row]')
        ?.querySelector('ap-screen-painter')
        ?.repaint(resizeRows(rows, next.width, next.height));
    };
    return html`<label class="labelled"
      ><span>${t(text[name])}</span
      ><input
        class="field"
        type="number"
        min="1"
        max=${LIMITS.screenSide}
        .value=${live(String(size[name]))}
        @change=${resize}
    /></label>`;
  };
  const fault = keysFault(keys);
  return html`<details class="screen-settings">
    <summary class="small">${t(text.settings)}</summary>
    <div>
      ${labelled({
        label: t(text.screenKeys),
        value: keys,
        example: 'dd<sus>p',
        isCode: true,
        most: DESIGN_LIMITS.code,
        fault,
        set: (typed) => list.patch(index, { keys: typed }),
      })}
      ${side('width')} ${side('height')}
    </div>
    ${note(fault) ?? html`<p class="muted small">${withCode(t(text.screenKeysHelp))}</p>`}
  </details>`;
}
