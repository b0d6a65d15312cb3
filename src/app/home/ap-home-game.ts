import { html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { xSi0 } from '../../features/gallery/x-si-0.ts';
import type { Locale } from '../../platform/i18n/locale.ts';
import { ApElement } from '../../platform/ui/element.ts';
import '../../workbench/stage/ap-stage.ts';
import { Runner } from '../../workbench/stage/runner.ts';
import { href } from '../../platform/ui/address.ts';
import { locale, t } from '../../platform/ui/settings.ts';
import { homeText } from './words/home.ts';

/** A real program, running, so that a visitor can play before reading anything. */
@customElement('ap-home-game')
export class ApHomeGame extends ApElement {
  private readonly runner = new Runner();
  private startedIn?: Locale;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.runner.clear();
  }

  protected override willUpdate(): void {
    if (this.startedIn === locale.value) return;
    this.startedIn = locale.value;
    this.runner.start({ text: xSi0.source(locale.value) }, { takesKeys: false });
  }

  override render(): unknown {
    return html`<ap-stage .runner=${this.runner}></ap-stage
      ><a class="small" href=${href('gallery', xSi0.id, 'code')}>${t(homeText.seeCode)}</a>`;
  }
}
