import { html } from 'lit';
import { highlight } from '../../../platform/ui/highlight.ts';

export function listing(program: string): unknown {
  return html`<pre>${highlight(program.trim())}</pre>`;
}
