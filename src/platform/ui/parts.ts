import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import {
  CircleAlert,
  CircleCheck,
  createElement,
  Info,
  LoaderCircle,
  TriangleAlert,
  type IconNode,
} from 'lucide';
import { appText } from './words/app.ts';
import { t } from './settings.ts';

export function icon(shape: IconNode, extraClass = ''): unknown {
  return guard([shape], () => createElement(shape, { class: `icon ${extraClass}`, 'aria-hidden': 'true' }));
}

/** A longer word of code may have to break, to fit a phone. */
const LONGEST_UNBROKEN = 22;

/** Code in a sentence goes to the next line at a space, and not inside `->` or `t[2][2]`. */
export function unbroken(code: string): unknown[] {
  return code
    .split(/( )/)
    .map((word) =>
      word.length > 1 && word.length <= LONGEST_UNBROKEN ? html`<span class="unbroken">${word}</span>` : word,
    );
}

/** Shows what stands between backticks as code. The text is never read as markup. */
export function withCode(text: string): unknown[] {
  return text.split('`').map((part, index) => (index % 2 ? html`<code>${unbroken(part)}</code>` : part));
}

export interface ButtonOptions {
  readonly icon?: IconNode;
  /** Extra classes: `primary`, `quiet`, `large`. */
  readonly look?: string;
  readonly disabled?: boolean;
  readonly pressed?: boolean;
  readonly title?: string;
  /** Every quick press counts, as for Undo. Otherwise a double click is one press. */
  readonly repeats?: boolean;
}

type OnClick = (event: MouseEvent) => unknown;

export function button(label: string, onClick: OnClick, options: ButtonOptions = {}): TemplateResult {
  return html`<button
    type="button"
    class="button ${options.look ?? ''}"
    title=${options.title ?? nothing}
    aria-pressed=${options.pressed ?? nothing}
    ?disabled=${options.disabled}
    ?data-repeats=${options.repeats}
    @click=${onClick}
  >
    ${options.icon && icon(options.icon)}<span>${label}</span>
  </button>`;
}

export function iconButton(
  shape: IconNode,
  label: string,
  onClick: OnClick,
  options: ButtonOptions = {},
): TemplateResult {
  return html`<button
    type="button"
    class="button square ${options.look ?? 'quiet'}"
    aria-label=${label}
    title=${label}
    aria-pressed=${options.pressed ?? nothing}
    ?disabled=${options.disabled}
    ?data-repeats=${options.repeats}
    @click=${onClick}
  >
    ${icon(shape)}
  </button>`;
}

const NOTICE_ICONS = { info: Info, success: CircleCheck, warning: TriangleAlert, error: CircleAlert };

export function notice(kind: keyof typeof NOTICE_ICONS, content: unknown): TemplateResult {
  return html`<div class="notice ${kind}">
    ${icon(NOTICE_ICONS[kind])}
    <div class="grow">${content}</div>
  </div>`;
}

export function loading(): TemplateResult {
  return html`<div class="empty-state" role="status">
    ${icon(LoaderCircle, 'spin')}
    <p class="muted">${t(appText.loading)}</p>
  </div>`;
}

/** A place with nothing in it, or one that could not be opened: what happened, and a way on. */
export function emptyState(shape: IconNode, text: string, action?: unknown): TemplateResult {
  return html`<div class="empty-state">
    ${icon(shape)}
    <p>${withCode(text)}</p>
    ${action}
  </div>`;
}

export function valueOf(event: Event): string {
  return (event.target as HTMLInputElement).value;
}
