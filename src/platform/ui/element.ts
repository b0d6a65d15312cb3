import { LitElement } from 'lit';
import { locale } from './settings.ts';
import { watch } from './signal.ts';

/** Our elements render into the light DOM: Monaco's hover fails in a shadow root, and one style sheet serves all. */
export class ApElement extends LitElement {
  constructor() {
    super();
    watch(this, () => locale);
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }
}
