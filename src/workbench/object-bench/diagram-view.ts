import { html, nothing, svg } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { repeat } from 'lit/directives/repeat.js';
import { styleMap } from 'lit/directives/style-map.js';
import type { Handle, ObjectBox, Row } from '../../language/object-bench/object-diagram.ts';
import { highlight } from '../../platform/ui/highlight.ts';
import { t } from '../../platform/ui/settings.ts';
import { headingOf, METRICS, type Arrow, type Cluster, type PlacedBox } from './object-layout.ts';
import { objectBenchText as text } from './words.ts';
import './object-diagram.css';

export interface Picking {
  readonly picked?: string;
  pick(handle: Handle): void;
}

/** All is measured in the font's size, which the style sheet fits to the pane. */
function em(length: number): string {
  return `${length / METRICS.font}em`;
}

function rowView(row: Row, boxes: readonly PlacedBox[], picking: Picking): unknown {
  const { key, handle, isElement = false, isChanged = false } = row;
  const target = boxes.find(({ box }) => box.id === row.to)?.box;
  const value = target ? html`<span class="for-readers">→ ${headingOf(target)}</span>` : highlight(row.text);
  const content = html`<span class="object-key">${key}${isElement || target || !key ? '' : ' ='}</span>
    ${value}`;
  return html`<li class=${classMap({ 'is-element': isElement, 'is-changed': isChanged })}>
    ${handle ? html`<button type="button" title=${handle.path} @click=${() => picking.pick(handle)}>${content}</button>` : content}
  </li>`;
}

function headView(box: ObjectBox, picking: Picking): unknown {
  const { handle } = box;
  const [names, className] = box.kind === 'values' ? ['', t(text.values)] : headingOf(box);
  const heading = html`<b>${names}</b>${className}`;
  if (!handle) return html`<div class="object-head">${heading}</div>`;
  return html`<button
    type="button"
    class="object-head"
    title=${handle.path}
    aria-pressed=${handle.path === picking.picked}
  >
    ${heading}
  </button>`;
}

function boxView({ box, x, y, width, height }: PlacedBox, { boxes }: Cluster, picking: Picking): unknown {
  const { handle } = box;
  const classes = {
    'is-object': !!handle,
    'is-new': box.isNew,
    'is-picked': !!handle && handle.path === picking.picked,
  };
  const pick = ({ target }: MouseEvent): void => {
    if (handle && !(target as Element).closest('li > button')) picking.pick(handle);
  };
  return html`<div
    class="object-box ${classMap(classes)}"
    role="group"
    aria-label=${box.kind === 'values' ? t(text.values) : headingOf(box).join('')}
    style=${styleMap({ left: em(x), top: em(y), width: em(width), height: em(height) })}
    @click=${pick}
  >
    ${headView(box, picking)}
    ${
      box.rows.length > 0
        ? html`<ul class="plain-list">
            ${box.rows.map((row) => rowView(row, boxes, picking))}
          </ul>`
        : nothing
    }
  </div>`;
}

function arrowView({ row, start, path, tip }: Arrow): unknown {
  return svg`<g class=${row.isChanged ? 'is-changed' : ''}>
    <path class="object-line" d=${path}></path>
    <path d=${tip}></path>
    <circle cx=${start.x} cy=${start.y} r="3"></circle>
  </g>`;
}

export function diagramView(clusters: readonly Cluster[], picking: Picking): unknown {
  const widest = Math.max(...clusters.map(({ width }) => width)) / METRICS.font;
  return html`<div class="object-drawing" style=${styleMap({ '--widest': widest })}>
    ${clusters.map(
      (cluster) =>
        html`<div
          class="object-cluster"
          style=${styleMap({ width: em(cluster.width), height: em(cluster.height) })}
        >
          ${repeat(
            cluster.boxes,
            ({ box }) => box.handle?.path ?? box.id,
            (box) => boxView(box, cluster, picking),
          )}
          <svg viewBox="0 0 ${cluster.width} ${cluster.height}" aria-hidden="true">
            ${cluster.arrows.map(arrowView)}
          </svg>
        </div>`,
    )}
  </div>`;
}
