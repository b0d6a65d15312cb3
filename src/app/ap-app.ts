import { html } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { CircleAlert } from 'lucide';
import { appText } from '../platform/ui/words/app.ts';
import { UserError } from '../platform/i18n/user-error.ts';
import { explainError } from '../platform/ui/dialog.ts';
import { ApElement } from '../platform/ui/element.ts';
import { button, emptyState, loading } from '../platform/ui/parts.ts';
import './offline/ap-update-notice.ts';
import { address, setTitle } from '../platform/ui/address.ts';
import { locale, t, theme } from '../platform/ui/settings.ts';
import { watch } from '../platform/ui/signal.ts';
import { interruption } from '../platform/ui/visit.ts';
import './ap-header.ts';
import './ap-storage-warning.ts';
import '../platform/ui/ap-toasts.ts';
import './app.css';
import { homeLink, openPage } from './routes.ts';
import type { Page } from '../platform/ui/page.ts';
import { Newest } from '../platform/newest.ts';

@customElement('ap-app')
export class ApApp extends ApElement {
  @state() private page: Page = { render: loading };
  private readonly openings = new Newest();
  /** Ends once the first page has been drawn, or overtaken. */
  readonly firstOpening: Promise<void>;

  constructor() {
    super();
    watch(this, () => theme);
    address.subscribe(() => void this.open().then(() => this.focusPage()));
    interruption.subscribe(() => {
      for (const dialog of document.querySelectorAll('dialog')) dialog.close();
      void this.open();
    });
    this.firstOpening = this.open();
  }

  override render(): unknown {
    document.documentElement.lang = locale.value;
    document.documentElement.dataset.theme = theme.value;
    const skip = (): void => this.querySelector('main')?.focus();
    return html`${button(t(appText.skip), skip, { look: 'skip' })}
      <ap-header></ap-header>
      <ap-storage-warning></ap-storage-warning>
      <ap-copy-reminder></ap-copy-reminder>
      ${keyed(this.page, html`<main tabindex="-1">${this.page.render()}</main>`)}
      <ap-update-notice></ap-update-notice>
      <ap-toasts></ap-toasts>`;
  }

  /** The page may have given the keyboard to its game or its first field already. */
  private focusPage(): void {
    const main = this.querySelector('main');
    if (!main?.contains(document.activeElement)) main?.focus();
  }

  private async open(): Promise<void> {
    const signal = this.openings.begin();
    const page = await openPage(address.value).catch(errorPage);
    if (signal.aborted) return page.close?.();
    this.page.close?.();
    setTitle();
    this.page = page;
    await this.updateComplete;
  }
}

function errorPage(error: unknown): Page {
  const render = (): unknown => {
    const reload = button(t(appText.reload), () => location.reload(), { look: 'primary' });
    const wayOn = error instanceof UserError ? homeLink() : reload;
    return html`<div role="alert">${emptyState(CircleAlert, explainError(error), wayOn)}</div>`;
  };
  return { render };
}
