import { html, nothing, type TemplateResult } from 'lit';
import { CircleCheck, CircleDashed, TriangleAlert } from 'lucide';
import type { Design, FunctionPlan, PaintedScreen, VariablePlan } from '../model/design.ts';
import type { Drift, DriftKind } from '../model/drift.ts';
import { codeNames, splitParameters } from '../model/names.ts';
import { filledRows, isBlank, plannedKey } from '../model/rows.ts';
import { summaryText as text } from '../words/design-summary.ts';
import { designText, triggerText } from '../words/design.ts';
import { icon } from '../../../platform/ui/parts.ts';
import { keyName } from '../../../workbench/stage/key-pad.ts';
import { ledPicture } from '../../../workbench/stage/led-picture.ts';
import { t } from '../../../platform/ui/settings.ts';
import { screenName } from './describe-screen.ts';
import './view.css';

const MOST_UNPLANNED = 20;

export interface ViewOptions {
  readonly drift?: Drift;
  /** Stands under each screen. */
  readonly screenAction?: (screen: PaintedScreen, name: string) => unknown;
}

/** A whole design, to read: beside the editor, and on paper. */
export function designView(design: Design, { drift, screenAction }: ViewOptions = {}): TemplateResult {
  const names = codeNames(design);
  const entry = (kind: DriftKind, name: string, title: unknown, details?: unknown): TemplateResult => {
    const isMissing = drift?.[kind].missing.includes(name);
    const isWritten = drift?.[kind].written.includes(name);
    return html`<li class=${isMissing ? 'missing' : ''}>
      <p class="entry-head">
        <span class="grow">${title}</span>
        ${isMissing ? html`<span class="mark">${icon(CircleDashed)} ${t(text.missing)}</span>` : nothing}
        ${isWritten ? html`<span class="mark written" role="img" aria-label=${t(text.written)} title=${t(text.written)}>${icon(CircleCheck)}</span>` : nothing}
      </p>
      ${details}
    </li>`;
  };
  const screens = filledRows(design.screens).map(({ row, number }) => {
    const name = screenName(row, number - 1);
    return html`<li>
      ${ledPicture(row.rows, name)}<b>${name}</b>${row.keys && html`<code>${row.keys}</code>`}
      ${screenAction?.(row, name)}
    </li>`;
  });
  const keys = filledRows(design.keys).map(({ row }) => {
    const key = plannedKey(row.key) ?? row.key;
    return entry('keys', key, html`${keyCap(key)} ${row.does}`);
  });
  const variables = filledRows(design.variables).map(({ row, number }) => {
    const name = names.variables[number - 1] ?? '';
    const title = html`<code><b>${name}</b>${isBlank(row.initial) ? '' : ` = ${row.initial}`}</code>`;
    return entry('variables', name, title, variableDetails(row));
  });
  const actions = filledRows(design.actions).map(
    ({ row }) => html`<li>${row.does}${row.when && html` <span class="muted">– ${row.when}</span>`}</li>`,
  );
  const functions = filledRows(design.functions).map(({ row, number }) => {
    const name = names.functions[number - 1] ?? '';
    const title = html`<code><b>${name}</b>(${splitParameters(row.parameters).join(', ')})</code>`;
    return entry('functions', name, title, functionDetails(row));
  });
  return html`<div class="design-view ${screenAction ? 'with-actions' : ''}">
    ${part(t(designText.screens), screens, undefined, 'screens')}
    ${part(t(designText.keys), keys, unplanned(drift?.keys.unplanned, keyCap))}
    ${part(t(designText.variables), variables, unplanned(drift?.variables.unplanned))}
    ${part(t(designText.actions), actions)}
    ${part(t(designText.functions), functions, unplanned(drift?.functions.unplanned))}
    ${part(t(designText.main), design.main.every(isBlank) ? [] : [html`<li>${steps(design.main)}</li>`])}
  </div>`;
}

function keyCap(key: string): unknown {
  return key && html`<kbd>${keyName(key)}</kbd>`;
}

function part(title: string, entries: readonly unknown[], extra?: TemplateResult, look = ''): unknown {
  if (entries.length === 0 && !extra) return nothing;
  return html`<section class=${look && `part-${look}`} aria-label=${title}>
    <h3>${title}</h3>
    <ul class="plain-list ${look}">
      ${entries}
    </ul>
    ${extra}
  </section>`;
}

function unplanned(
  names: readonly string[] = [],
  show = (name: string): unknown => html`<code>${name}</code>`,
): TemplateResult | undefined {
  if (names.length === 0) return undefined;
  return html`<p class="unplanned">
    ${icon(TriangleAlert)} ${t(text.unplanned)}
    ${names.slice(0, MOST_UNPLANNED).map((name) => html`${show(name)} `)}
    ${names.length > MOST_UNPLANNED ? '…' : ''}
  </p>`;
}

function variableDetails({ object, meaning, values }: VariablePlan): TemplateResult {
  return html`<p>${[object, meaning].filter((words) => !isBlank(words)).join(' – ')}</p>
    ${isBlank(values) ? nothing : html`<p class="muted">${t(text.values, { values })}</p>`}`;
}

function functionDetails({ job, runs, steps: lines }: FunctionPlan): TemplateResult {
  return html`<p>
      ${job} ${runs === 'called' ? nothing : html`<span class="trigger">${t(triggerText[runs])}</span>`}
    </p>
    ${steps(lines)}`;
}

function steps(lines: readonly string[]): unknown {
  const filled = filledRows(lines).map(({ row }) => html`<li>${row}</li>`);
  return filled.length > 0
    ? html`<ol>
        ${filled}
      </ol>`
    : nothing;
}
